#include "assets/gltf/draco.h"

#include <draco/compression/mesh/mesh_edgebreaker_decoder.h>
#include <draco/compression/mesh/mesh_sequential_decoder.h>
#include <draco/core/varint_decoding.h>

#include <cstring>

#include "assets/gltf/faults.h"

namespace scraplight::assets::gltf {
namespace {

/// A few bytes can stand for any number of triangles, and Draco allocates whatever they say. So this charges the
/// document for the triangles, and then for the attributes, just before Draco makes them.
template <class Decoder>
class MeteredDecoder final : public Decoder {
 public:
  explicit MeteredDecoder(Document& document) : document_(&document) {}

 private:
  /// Both methods start with two counts. Edgebreaker then says how many attributes have triangles of their own.
  bool DecodeConnectivity() override {
    constexpr bool kEdgebreaker = std::is_same_v<Decoder, draco::MeshEdgebreakerDecoder>;
    draco::DecoderBuffer ahead = *this->buffer();
    uint32_t vertices = 0;
    uint32_t triangles = 0;
    uint8_t further_sets = 0;
    if (!draco::DecodeVarint(&vertices, &ahead) || !draco::DecodeVarint(&triangles, &ahead)) return false;
    if (!kEdgebreaker) std::swap(vertices, triangles);
    if (kEdgebreaker && !ahead.Decode(&further_sets)) return false;
    document_->spend(triangles, sizeof(draco::Mesh::Face) * (1 + further_sets));
    document_->spend(vertices, sizeof(uint32_t));
    return Decoder::DecodeConnectivity();
  }

  bool DecodeAllAttributes() override {
    const draco::Mesh& packed = *this->mesh();
    for (int attribute = 0; attribute < packed.num_attributes(); ++attribute) {
      // Whatever their type, components pass through 32 bits.
      document_->spend(packed.num_points(), packed.attribute(attribute)->num_components() * sizeof(uint32_t));
    }
    return Decoder::DecodeAllAttributes();
  }

  Document* document_;
};

void decode_draco(Document& document, Bytes bytes, draco::Mesh& mesh) {
  constexpr uint8_t kGltfsVersion = 2;  // Major and minor.
  draco::DecoderBuffer buffer;
  buffer.Init(reinterpret_cast<const char*>(bytes.data()), bytes.size());
  draco::DecoderBuffer ahead = buffer;
  draco::DracoHeader header{};
  if (!draco::PointCloudDecoder::DecodeHeader(&ahead, &header).ok() || header.encoder_type != draco::TRIANGULAR_MESH) {
    throw Error("holds no Draco mesh");
  }
  if (header.version_major != kGltfsVersion || header.version_minor != kGltfsVersion) {
    throw Error("holds Draco {}.{}, and glTF needs 2.2; export it again", header.version_major, header.version_minor);
  }
  const draco::DecoderOptions options;
  const draco::Status status =
      header.encoder_method == draco::MESH_EDGEBREAKER_ENCODING
          ? MeteredDecoder<draco::MeshEdgebreakerDecoder>(document).Decode(options, &buffer, &mesh)
          : MeteredDecoder<draco::MeshSequentialDecoder>(document).Decode(options, &buffer, &mesh);
  if (!status.ok()) throw Error("the Draco data is damaged");
}

int component_type_of(draco::DataType type) {
  switch (type) {
    case draco::DT_INT8:
      return TINYGLTF_COMPONENT_TYPE_BYTE;
    case draco::DT_UINT8:
      return TINYGLTF_COMPONENT_TYPE_UNSIGNED_BYTE;
    case draco::DT_INT16:
      return TINYGLTF_COMPONENT_TYPE_SHORT;
    case draco::DT_UINT16:
      return TINYGLTF_COMPONENT_TYPE_UNSIGNED_SHORT;
    case draco::DT_UINT32:
      return TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT;
    case draco::DT_FLOAT32:
      return TINYGLTF_COMPONENT_TYPE_FLOAT;
    default:
      throw Error("the Draco data has numbers of a type that glTF lacks");
  }
}

UnpackedAccessor unpack_attribute(Document& document, const draco::Mesh& mesh, const draco::PointAttribute& source) {
  UnpackedAccessor unpacked{mesh.num_points(), component_type_of(source.data_type()), source.num_components()};
  const auto stride = static_cast<size_t>(source.byte_stride());
  if (!source.is_mapping_identity() && source.indices_map_size() < unpacked.count) {
    throw Error("the Draco data is damaged");
  }
  document.spend(unpacked.count, stride);
  unpacked.bytes.resize(unpacked.count * stride);
  for (uint32_t point = 0; point < unpacked.count; ++point) {
    const draco::AttributeValueIndex value = source.mapped_index(draco::PointIndex(point));
    if (value.value() >= source.size()) throw Error("the Draco data is damaged");
    std::memcpy(&unpacked.bytes[point * stride], source.GetAddress(value), stride);
  }
  return unpacked;
}

const tinygltf::Value& draco_extension_of(const tinygltf::Primitive& primitive) {
  return member(primitive.extensions, "KHR_draco_mesh_compression");
}

}  // namespace

int draco_view_of(const tinygltf::Primitive& primitive) {
  return integer_or(member(draco_extension_of(primitive), "bufferView"), -1);
}

DracoMesh unpack_draco(Document& document, const tinygltf::Primitive& primitive) {
  const int view = draco_view_of(primitive);
  const Bytes bytes = document.view_bytes(view);
  return within("bufferViews", view, [&] {
    document.spend(bytes.size(), 1);  // Any number of primitives may name it.
    draco::Mesh mesh;
    decode_draco(document, bytes, mesh);

    DracoMesh unpacked;
    unpacked.corners.reserve(size_t{3} * mesh.num_faces());
    for (draco::FaceIndex face(0); face < mesh.num_faces(); ++face) {
      for (const draco::PointIndex& corner : mesh.face(face)) unpacked.corners.push_back(corner.value());
    }
    const tinygltf::Value& ids = member(draco_extension_of(primitive), "attributes");
    for (const auto& [name, accessor] : primitive.attributes) {
      const int id = integer_or(member(ids, name), -1);
      if (id < 0) continue;
      const draco::PointAttribute* source = mesh.GetAttributeByUniqueId(id);
      if (source == nullptr) throw Error("the Draco data has no attribute {} for {}", id, quote(name));
      unpacked.accessors[accessor] = unpack_attribute(document, mesh, *source);
    }
    return unpacked;
  });
}

}  // namespace scraplight::assets::gltf
