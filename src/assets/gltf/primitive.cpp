#include "assets/gltf/primitive.h"

#include <algorithm>
#include <numeric>
#include <utility>

#include "assets/gltf/draco.h"
#include "assets/gltf/faults.h"
#include "assets/gltf/rigs.h"

namespace scraplight::assets::gltf {
namespace {

std::vector<uint32_t> count_up_to(Document& document, size_t count) {
  document.spend(count, sizeof(uint32_t));
  std::vector<uint32_t> numbers(count);
  std::iota(numbers.begin(), numbers.end(), 0);
  return numbers;
}

/// Triangles that repeat a vertex, such as those that join strips, are dropped, as is an unfinished last one.
std::vector<uint32_t> triangulate(std::span<const uint32_t> corners, int mode) {
  const size_t step = mode == TINYGLTF_MODE_TRIANGLES ? 3 : 1;
  std::vector<uint32_t> indices;
  indices.reserve(corners.size() * 3 / step);
  for (size_t first = 0; first + 2 < corners.size(); first += step) {
    std::array triangle{corners[first], corners[first + 1], corners[first + 2]};
    if (mode == TINYGLTF_MODE_TRIANGLE_FAN) triangle = {triangle[1], triangle[2], corners[0]};
    if (mode == TINYGLTF_MODE_TRIANGLE_STRIP && first % 2 == 1) std::swap(triangle[1], triangle[2]);
    if (triangle[0] == triangle[1] || triangle[1] == triangle[2] || triangle[2] == triangle[0]) continue;
    indices.insert(indices.end(), triangle.begin(), triangle.end());
  }
  return indices;
}

void require_in_range(std::span<const uint32_t> corners, size_t vertex_count) {
  for (const uint32_t corner : corners) {
    if (corner >= vertex_count) throw Error("index {} is out of range: there are {} vertices", corner, vertex_count);
  }
}

std::vector<uint32_t> read_triangles(Document& document, const tinygltf::Primitive& primitive, size_t vertex_count) {
  const int accessor = indices_of(primitive);
  const std::vector<uint32_t> corners = accessor < 0 ? count_up_to(document, vertex_count)
                                                     : Accessor(document, accessor, {Shape::kScalar}).read_indices();
  within("accessors", accessor, [&] { require_in_range(corners, vertex_count); });
  if (primitive.mode != TINYGLTF_MODE_TRIANGLES) document.spend(corners.size(), 3 * sizeof(uint32_t));
  return triangulate(corners, primitive.mode);
}

/// Returns the triangles, and readies `vertices` for all but its picks.
std::vector<uint32_t> open_primitive(const tinygltf::Primitive& primitive, VertexReader& vertices) {
  Document& document = *vertices.document;
  const int draco_view = draco_view_of(primitive);
  DracoMesh draco = draco_view < 0 ? DracoMesh() : unpack_draco(document, primitive);
  vertices.unpacked = std::move(draco.accessors);
  vertices.count = Accessor(document, primitive.attributes.at("POSITION"), {Shape::kVec3}, vertices.unpacked).size();
  if (draco_view < 0) return read_triangles(document, primitive, vertices.count);
  within("bufferViews", draco_view, [&] { require_in_range(draco.corners, vertices.count); });
  return triangulate(draco.corners, TINYGLTF_MODE_TRIANGLES);  // Draco keeps no strips.
}

/// Renumbers `indices` to leave out unused vertices, and returns each remaining vertex's old number. Primitives often
/// share one long list of vertices, and each should cost only its own share.
std::vector<uint32_t> compact(std::vector<uint32_t>& indices, size_t vertex_count) {
  std::vector<uint32_t> picks;
  if (vertex_count > indices.size()) {
    picks = indices;
    std::ranges::sort(picks);
    picks.erase(std::unique(picks.begin(), picks.end()), picks.end());
    for (uint32_t& index : indices) index = std::ranges::lower_bound(picks, index) - picks.begin();
    return picks;
  }
  std::vector<uint32_t> renumbered(vertex_count, 0);
  for (const uint32_t index : indices) renumbered[index] = 1;
  for (uint32_t vertex = 0; vertex < vertex_count; ++vertex) {
    if (renumbered[vertex] == 0) continue;
    renumbered[vertex] = static_cast<uint32_t>(picks.size());
    picks.push_back(vertex);
  }
  for (uint32_t& index : indices) index = renumbered[index];
  return picks;
}

/// Gives each corner a vertex of its own, and returns each vertex's old number.
std::vector<uint32_t> unshare(Document& document, std::vector<uint32_t>& indices) {
  return std::exchange(indices, count_up_to(document, indices.size()));
}

/// Brings supplied normals and tangents to unit length. A normal of no length takes that of a face that uses it.
void normalize_directions(Mesh& mesh) {
  for (vec3& normal : mesh.normals) normal = unit_or(normal, vec3(0));
  for (size_t corner = 0; corner < mesh.indices.size(); ++corner) {
    vec3& normal = mesh.normals[mesh.indices[corner]];
    if (normal == vec3(0)) normal = unit_or(face_normal(mesh, corner - corner % 3), kUp);
  }
  for (size_t vertex = 0; vertex < mesh.tangents.size(); ++vertex) {
    vec4& tangent = mesh.tangents[vertex];
    tangent = vec4(unit_or(tangent, any_tangent(mesh.normals[vertex])), tangent.w < 0 ? -1 : 1);
  }
}

std::vector<vec2> read_uvs(const VertexReader& vertices, const Attributes& attributes, int tex_coord, bool is_used) {
  std::vector<vec2> uvs = vertices.read<vec2>(attributes, fmt::format("TEXCOORD_{}", tex_coord), {Shape::kVec2});
  if (!uvs.empty() || !is_used) return uvs;
  vertices.document->warn(fmt::format("a mesh lacks the TEXCOORD_{} that its material's maps use", tex_coord));
  uvs = vertices.read<vec2>(attributes, "TEXCOORD_0", {Shape::kVec2});
  uvs.resize(vertices.picks.size(), vec2(0));
  return uvs;
}

/// Makes the normals and tangents that the file lacks, which may split vertices.
void complete_directions(Document& document, const MeshNeeds& needs, Mesh& mesh) {
  if (mesh.normals.empty()) {
    // Every corner may become a vertex.
    const size_t uv_sets = (mesh.uv0.empty() ? 0 : 1) + (mesh.uv1.empty() ? 0 : 1);
    document.spend(mesh.indices.size(), 2 * sizeof(vec3) + uv_sets * sizeof(vec2));
    add_flat_normals(mesh);
  } else {
    normalize_directions(mesh);
  }
  if (needs.normal_uv_set >= 0 && mesh.tangents.empty()) {
    document.spend(mesh.indices.size(), sizeof(vec4));
    const auto& axes = needs.normal_uv_axes;
    add_tangents(mesh, needs.normal_uv_set, glm::mat3x2(axes[0], axes[1], axes[2], axes[3], 0, 0));
  }
}

}  // namespace

Part read_primitive(Document& document, const tinygltf::Primitive& primitive, const MeshNeeds& needs,
                    const Deformation& rest) {
  const Attributes& attributes = primitive.attributes;
  VertexReader vertices{&document};
  Mesh mesh{.indices = open_primitive(primitive, vertices)};
  if (mesh.indices.empty()) return {};

  const bool has_rig = !primitive.targets.empty() || !rest.joints.empty();
  const bool has_folding_faces = has_rig && !attributes.contains("NORMAL");
  vertices.picks = has_folding_faces ? unshare(document, mesh.indices) : compact(mesh.indices, vertices.count);
  const bool needs_tangents = needs.normal_uv_set >= 0;
  mesh.positions = vertices.read<vec3>(attributes, "POSITION", {Shape::kVec3});
  mesh.normals = vertices.read<vec3>(attributes, "NORMAL", {Shape::kVec3});
  if (needs_tangents && !mesh.normals.empty())
    mesh.tangents = vertices.read<vec4>(attributes, "TANGENT", {Shape::kVec4});
  mesh.uv0 = read_uvs(vertices, attributes, needs.tex_coords[0], needs.uses_uv[0]);
  mesh.uv1 = read_uvs(vertices, attributes, needs.tex_coords[1], needs.uses_uv[1]);
  mesh.colors = vertices.read<vec4>(attributes, "COLOR_0", {Shape::kVec4, Shape::kVec3});
  for (vec4& color : mesh.colors) color = glm::clamp(color, 0.0F, 1.0F);

  const std::vector<uint32_t> unsplit = has_rig ? mesh.indices : std::vector<uint32_t>();
  complete_directions(document, needs, mesh);
  if (!has_rig) return {std::make_shared<const Mesh>(std::move(mesh))};

  vertices.picks.resize(mesh.positions.size());
  for (size_t corner = 0; corner < unsplit.size(); ++corner) {
    vertices.picks[mesh.indices[corner]] = vertices.picks[unsplit[corner]];
  }
  auto rig = std::make_shared<const Rig>(read_rig(vertices, primitive, rest, mesh));
  return {.mesh = std::make_shared<const Mesh>(std::move(mesh)), .rig = std::move(rig)};
}

}  // namespace scraplight::assets::gltf
