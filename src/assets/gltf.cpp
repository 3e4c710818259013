#include "assets/gltf.h"

#include "assets/gltf/animations.h"
#include "assets/gltf/layout_plan.h"
#include "assets/gltf/limits.h"
#include "assets/gltf/model_folder.h"
#include "assets/gltf/nodes.h"
#include "core/error.h"
#include "core/files.h"

namespace scraplight::assets {
namespace {

/// Returns the model's index of each of the file's nodes.
std::vector<int> fill_model(gltf::Document& document, gltf::SharedImages& images, Model& model) {
  gltf::MaterialReader materials(document, images, model);
  gltf::MeshReader meshes(document, materials, model);
  std::vector<int> model_indices = gltf::read_nodes(document, meshes, model);
  gltf::read_animations(document, model_indices, model);
  materials.finish();
  if (model.parts.empty()) document.warn("the scene has nothing to draw");
  model.warnings = document.warnings();
  return model_indices;
}

/// Gives `read` the document, and puts the label in front of any failure.
template <class Read>
auto with_document(std::vector<uint8_t> file, const std::string& label, SideFiles& side_files, const Read& read) {
  try {
    gltf::Document document(std::move(file), side_files);
    return read(document);
  } catch (const std::runtime_error& error) {
    // Our own, or the file system's.
    throw Error("{}: {}", label, error.what());
  } catch (const std::bad_alloc&) {
    throw Error("{}: there is not enough memory for the model", label);
  }
}

class NoSideFiles final : public SideFiles {
 public:
  std::string find(const std::string& /*name*/) override { return {}; }
  std::vector<uint8_t> read(const std::string& /*found*/, uintmax_t /*max_bytes*/) override { return {}; }
};

}  // namespace

Model load_gltf(const std::filesystem::path& path) {
  std::vector<uint8_t> file = read_file(path, gltf::kMaxFileBytes);
  gltf::ModelFolder folder(path);
  return load_gltf(std::move(file), path.string(), folder);
}

Model load_gltf(std::vector<uint8_t> file, const std::string& label, SideFiles& side_files) {
  gltf::SharedImages images;
  return gltf::load_gltf(std::move(file), label, side_files, images);
}

Model gltf::load_gltf(std::vector<uint8_t> file, const std::string& label, SideFiles& side_files,
                      SharedImages& images) {
  return with_document(std::move(file), label, side_files, [&images](gltf::Document& document) {
    Model model;
    fill_model(document, images, model);
    return model;
  });
}

Layout read_layout(std::vector<uint8_t> file) {
  NoSideFiles none;
  gltf::Document document(std::move(file), none);
  return gltf::plan_layout(document).layout;
}

LayoutModels gltf::load_layout_models(std::vector<uint8_t> file, const std::string& label, SideFiles& side_files,
                                      SharedImages& images) {
  return with_document(std::move(file), label, side_files, [&images](gltf::Document& document) {
    Model whole;
    const std::vector<int> model_indices = fill_model(document, images, whole);
    return gltf::cut_pieces(document, whole, model_indices, gltf::plan_layout(document).pieces);
  });
}

}  // namespace scraplight::assets
