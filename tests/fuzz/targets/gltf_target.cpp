// A .glb or .gltf file, as a model and as a level.
#include <nlohmann/json.hpp>
#include <set>

#include "assets/gltf.h"
#include "fuzz/targets/numbers.h"
#include "fuzz/targets/playground.h"
#include "fuzz/targets/sampler_model.h"

namespace scraplight::fuzz {
namespace {

using Json = nlohmann::json;

/// What the seeds may lack.
constexpr const char* kMoreGltf = R"({
  "extensionsRequired": ["KHR_mesh_quantization", "EXT_meshopt_compression", "KHR_draco_mesh_compression"],
  "nodes": [{"name": "col_box"}, {"name": "col_sphere"}, {"name": "col_capsule"}, {"name": "col_cylinder"},
            {"name": "col_hull"}, {"name": "col_mesh"}, {"extras": {"kind": "trigger", "tags": "a"}},
            {"extras": {"type": "hero"}}, {"extras": {"kind": "dynamic", "shape": "pieces", "mass": 2}}],
  "accessors": [{"componentType": 5120, "normalized": true}, {"componentType": 5122, "type": "MAT3"},
                {"componentType": 5125, "byteOffset": 4}],
  "meshes": [{"weights": [1], "primitives": [{"mode": 5}, {"mode": 6, "attributes": {"TEXCOORD_1": 0, "JOINTS_1": 0}}]}],
  "animations": [{"samplers": [{"interpolation": "STEP"}], "channels": [{"target": {"path": "scale"}}]}],
  "buffers": [{"uri": "data:application/octet-stream;base64,AAAAAAAAAAAAAAAA"}, {"uri": "gem.glb"}],
  "images": [{"uri": "mark.png"}, {"uri": "m%61rk.png"}],
  "bufferViews": [{"extensions": {"EXT_meshopt_compression": {"mode": "INDICES", "filter": "OCTAHEDRAL"}}},
                  {"extensions": {"EXT_meshopt_compression": {"filter": "QUATERNION"}}},
                  {"extensions": {"EXT_meshopt_compression": {"filter": "EXPONENTIAL"}}}],
  "samplers": [{"wrapS": 33071, "wrapT": 33648, "magFilter": 9728}],
  "textures": [{"sampler": 0}],
  "materials": [{"alphaMode": "MASK", "alphaCutoff": 0.3, "occlusionTexture": {"index": 0, "strength": 1},
    "extensions": {"KHR_materials_unlit": {}, "KHR_materials_emissive_strength": {"emissiveStrength": 3},
      "KHR_materials_pbrSpecularGlossiness": {"diffuseTexture": {"index": 0}, "specularFactor": [1, 1, 1],
        "glossinessFactor": 0.5, "specularGlossinessTexture": {"index": 1}}}}]
})";

/// The two chunks of a .glb file, or the JSON of a .gltf file.
struct Chunks {
  static constexpr size_t kFileHead = 12;
  static constexpr size_t kChunkHead = 8;

  explicit Chunks(std::string_view file) {
    if (file.starts_with("glTF") && file.size() > kFileHead + kChunkHead) {
      const size_t length = number_at<uint32_t>(file, kFileHead);
      file.remove_prefix(kFileHead + kChunkHead);
      binary = file.substr(std::min(length + kChunkHead, file.size()));
      file = file.substr(0, length);
    }
    json = Json::parse(file, nullptr, false);
  }

  [[nodiscard]] std::string file() const {
    std::string text = json.dump();
    if (binary.empty()) return text;
    text.resize((text.size() + 3) / 4 * 4, ' ');
    std::string glb =
        "glTF"
        "...."
        "...."
        "...."
        "JSON" +
        text + "....BIN" + '\0' + binary;
    put_number<uint32_t>(glb, 4, 2);
    put_number<uint32_t>(glb, 8, glb.size());
    put_number<uint32_t>(glb, kFileHead, text.size());
    put_number<uint32_t>(glb, kFileHead + kChunkHead + text.size(), binary.size());
    return glb;
  }

  Json json;
  std::string binary;
};

Json& child_of(Json& json, Dice& dice) { return *std::next(json.begin(), dice.below(json.size())); }

bool has_children(const Json& json) { return json.is_structured() && !json.empty(); }

/// Walks down both documents by the same keys, and somewhere on the way copies from one to the other.
void graft(Json& json, const Json& donor, Dice& dice) {
  if (!has_children(donor) || json.type() != donor.type() || json.empty()) {
    json = donor;
    return;
  }
  const auto gift = std::next(donor.begin(), dice.below(donor.size()));
  if (json.is_object()) {
    graft(json[gift.key()], *gift, dice);
  } else if (dice.below(4) == 0) {
    json.push_back(*gift);
  } else {
    graft(child_of(json, dice), *gift, dice);
  }
}

void gather_words(const Json& json, std::set<std::string>& words) {
  if (json.is_string()) words.insert(json.get<std::string>());
  if (!json.is_structured()) return;
  for (auto child = json.begin(); child != json.end(); ++child) {
    if (json.is_object()) words.insert(child.key());
    gather_words(*child, words);
  }
}

class GltfTarget final : public Target {
 public:
  GltfTarget() {
    seeds = {sampler_model(), packed_model(), test::text_in(playground_.folder.path() / "gem.glb")};
    for (const char* ending : {".glb", ".gltf"})
      std::ranges::copy(our_files("tests", ending), std::back_inserter(seeds));
    for (const std::string& seed : seeds) donors_.push_back(Chunks(seed).json);
    std::set<std::string> found;
    for (const Json& donor : donors_) gather_words(donor, found);
    words.assign(found.begin(), found.end());
    playground_.folder.write("types/all.xml", kFewTypes);
  }

  void mutate(std::string& file, Dice& dice) const override {
    Chunks chunks(file);
    if (!chunks.json.is_object()) return mutate_numbers(file, dice);
    switch (dice.below(4)) {
      case 0:
        mutate_numbers(chunks.binary, dice);
        break;
      case 1:
        graft(chunks.json, one_of(donors_, dice), dice);
        break;
      default:
        mutate_json(chunks.json, dice);
    }
    file = chunks.file();
  }

  bool run(std::string_view file) override {
    try {
      check_model(assets::load_gltf(playground_.folder.write("guest.glb", file)));
    } catch (const Error& refusal) {
      require(std::string_view(refusal.what()).find('\n') == std::string_view::npos, "a refusal is one line");
      return false;
    }
    playground_.folder.write("levels/drawn.glb", file);
    playground_.content = std::make_shared<world::Content>(playground_.content->source);
    const std::shared_ptr<world::Game> game = playground_.open();
    std::optional<world::World> world;
    // The level reads the nodes' custom properties, and the stand gives the model more kinds of body.
    const char* level = file.find("\"extras\"") != std::string_view::npos ? "drawn" : "stand";
    if (is_accepted([&] { world.emplace(game, level, 1); }) && world) exercise(game, *world);
    return true;
  }

 private:
  /// Those that game.xml and the seeds name. Reading more would only slow each run.
  static constexpr const char* kFewTypes = R"(<types version="1"><sound id="clank" files="clank.ogg"/>
    <actor id="hero"/></types>)";

  void mutate_json(Json& root, Dice& dice) const {
    constexpr int kOddsOfStopping = 12;
    Json* json = &root;
    while (has_children(*json) && dice.below(kOddsOfStopping) > 0) json = &child_of(*json, dice);
    if (has_children(*json) && dice.below(2) == 0) {
      json->erase(std::next(json->begin(), dice.below(json->size())));
    } else if (has_children(*json) && json->is_array()) {
      json->push_back(Json(child_of(*json, dice)));
    } else if (dice.below(kOddsOfStopping) == 0) {
      *json = one_of(misfits_, dice);
    } else if (json->is_number()) {
      const double odd = odd_number(json->get<double>(), dice);
      *json = json->is_number_integer() && std::abs(odd) <= UINT32_MAX ? Json(static_cast<int64_t>(odd)) : Json(odd);
    } else if (json->is_object()) {
      (*json)[one_of(words, dice)] = dice.below(4);
    } else {
      *json = one_of(words, dice);
    }
  }

  Playground playground_;
  std::vector<Json> donors_ = std::vector<Json>(1, Json::parse(kMoreGltf));
  Json misfits_ = Json::parse(R"([null, true, "", "two\nlines", 0.5, [], [0], {}])");
};

}  // namespace

std::unique_ptr<Target> gltf_target() { return std::make_unique<GltfTarget>(); }

}  // namespace scraplight::fuzz
