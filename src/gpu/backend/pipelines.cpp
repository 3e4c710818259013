#include <array>

#include "gpu/backend/check.h"
#include "gpu/backend/states.h"

namespace scraplight::gpu {
namespace {

/// The shader stages of a pipeline that is being made.
class Stages {
 public:
  Stages(VkDevice device, std::span<const uint32_t> constants) : device_(device) {
    for (uint32_t id = 0; id < constants.size(); ++id) {
      entries_.push_back({id, id * static_cast<uint32_t>(sizeof(uint32_t)), sizeof(uint32_t)});
    }
    specialization_ = {static_cast<uint32_t>(entries_.size()), entries_.data(), constants.size_bytes(),
                       constants.data()};
  }
  ~Stages() {
    for (const auto& stage : stages_) vkDestroyShaderModule(device_, stage.module, nullptr);
  }
  Stages(const Stages&) = delete;
  Stages& operator=(const Stages&) = delete;

  void add(VkShaderStageFlagBits kind, Spirv code) {
    if (code.empty()) return;
    const VkShaderModuleCreateInfo info{
        .sType = VK_STRUCTURE_TYPE_SHADER_MODULE_CREATE_INFO, .codeSize = code.size_bytes(), .pCode = code.data()};
    VkShaderModule module = VK_NULL_HANDLE;
    check(vkCreateShaderModule(device_, &info, nullptr, &module), "load a shader");
    stages_.push_back({.sType = VK_STRUCTURE_TYPE_PIPELINE_SHADER_STAGE_CREATE_INFO,
                       .stage = kind,
                       .module = module,
                       .pName = "main",
                       .pSpecializationInfo = &specialization_});
  }

  [[nodiscard]] const std::vector<VkPipelineShaderStageCreateInfo>& all() const { return stages_; }

 private:
  VkDevice device_;
  std::vector<VkSpecializationMapEntry> entries_;
  VkSpecializationInfo specialization_{};
  std::vector<VkPipelineShaderStageCreateInfo> stages_;
};

std::shared_ptr<PipelineState> create_layout(Context& context, const Program& program, VkShaderStageFlags stages) {
  constexpr std::array kBySlot{VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER, VK_DESCRIPTOR_TYPE_COMBINED_IMAGE_SAMPLER,
                               VK_DESCRIPTOR_TYPE_STORAGE_IMAGE, VK_DESCRIPTOR_TYPE_UNIFORM_TEXEL_BUFFER,
                               VK_DESCRIPTOR_TYPE_STORAGE_TEXEL_BUFFER};
  auto state = make_state<PipelineState>(context);
  std::vector<VkDescriptorSetLayoutBinding> bindings;
  for (const Slot slot : program.slots) {
    state->slots.push_back(kBySlot[static_cast<size_t>(slot)]);
    bindings.push_back({static_cast<uint32_t>(bindings.size()), state->slots.back(), 1, stages, nullptr});
  }
  const VkDescriptorSetLayoutCreateInfo set{.sType = VK_STRUCTURE_TYPE_DESCRIPTOR_SET_LAYOUT_CREATE_INFO,
                                            .flags = VK_DESCRIPTOR_SET_LAYOUT_CREATE_PUSH_DESCRIPTOR_BIT_KHR,
                                            .bindingCount = static_cast<uint32_t>(bindings.size()),
                                            .pBindings = bindings.data()};
  check(vkCreateDescriptorSetLayout(context.device, &set, nullptr, &state->set_layout), "create a pipeline");
  const VkPipelineLayoutCreateInfo layout{
      .sType = VK_STRUCTURE_TYPE_PIPELINE_LAYOUT_CREATE_INFO, .setLayoutCount = 1, .pSetLayouts = &state->set_layout};
  check(vkCreatePipelineLayout(context.device, &layout, nullptr, &state->layout), "create a pipeline");
  return state;
}

VkPipelineColorBlendAttachmentState blend_state(Blend blend) {
  if (blend == Blend::kNoColor) return {};
  const bool covers = blend == Blend::kAlpha || blend == Blend::kPremultiplied;
  return {.blendEnable = static_cast<VkBool32>(blend != Blend::kNone),
          .srcColorBlendFactor = blend == Blend::kAlpha ? VK_BLEND_FACTOR_SRC_ALPHA : VK_BLEND_FACTOR_ONE,
          .dstColorBlendFactor = covers ? VK_BLEND_FACTOR_ONE_MINUS_SRC_ALPHA : VK_BLEND_FACTOR_ONE,
          .srcAlphaBlendFactor = blend == Blend::kAddWithAlpha ? VK_BLEND_FACTOR_ONE : VK_BLEND_FACTOR_ZERO,
          .dstAlphaBlendFactor = VK_BLEND_FACTOR_ONE,
          .colorWriteMask = VK_COLOR_COMPONENT_R_BIT | VK_COLOR_COMPONENT_G_BIT | VK_COLOR_COMPONENT_B_BIT |
                            VK_COLOR_COMPONENT_A_BIT};
}

VkStencilOpState stencil_state(Stencil stencil, bool front) {
  constexpr uint32_t kAllBits = 0xFF;
  VkStencilOpState state{.compareOp = VK_COMPARE_OP_ALWAYS, .compareMask = kAllBits, .writeMask = kAllBits};
  const auto step = [](bool up) { return up ? VK_STENCIL_OP_INCREMENT_AND_WRAP : VK_STENCIL_OP_DECREMENT_AND_WRAP; };
  switch (stencil) {
    case Stencil::kNone:
      break;
    case Stencil::kCountPassed:
      state.passOp = step(front);
      break;
    case Stencil::kCountFailed:
      state.depthFailOp = step(!front);
      break;
    case Stencil::kMark:
      state.passOp = VK_STENCIL_OP_INCREMENT_AND_CLAMP;
      break;
    case Stencil::kTakeMarked:
      state.compareOp = VK_COMPARE_OP_NOT_EQUAL;
      [[fallthrough]];
    case Stencil::kZero:
      state.passOp = VK_STENCIL_OP_ZERO;
      break;
  }
  return state;
}

VkPipelineDepthStencilStateCreateInfo depth_stencil_state(Depth depth, Stencil stencil) {
  constexpr std::array kByDepth{VK_COMPARE_OP_ALWAYS, VK_COMPARE_OP_GREATER, VK_COMPARE_OP_EQUAL, VK_COMPARE_OP_GREATER,
                                VK_COMPARE_OP_ALWAYS};
  static_assert(kByDepth.size() == static_cast<size_t>(Depth::kWriteAlways) + 1);
  return {.sType = VK_STRUCTURE_TYPE_PIPELINE_DEPTH_STENCIL_STATE_CREATE_INFO,
          .depthTestEnable = static_cast<VkBool32>(depth != Depth::kNone),
          .depthWriteEnable = static_cast<VkBool32>(depth == Depth::kWriteNearer || depth == Depth::kWriteAlways),
          .depthCompareOp = kByDepth[static_cast<size_t>(depth)],
          .stencilTestEnable = static_cast<VkBool32>(stencil != Stencil::kNone),
          .front = stencil_state(stencil, true),
          .back = stencil_state(stencil, false)};
}

}  // namespace

void PipelineState::destroy(Context& context) const {
  vkDestroyPipeline(context.device, pipeline, nullptr);
  vkDestroyPipelineLayout(context.device, layout, nullptr);
  vkDestroyDescriptorSetLayout(context.device, set_layout, nullptr);
}

Pipeline Device::create_pipeline(Spirv compute, const Program& program) {
  const auto state = create_layout(*context_, program, VK_SHADER_STAGE_COMPUTE_BIT);
  state->bind_point = VK_PIPELINE_BIND_POINT_COMPUTE;
  Stages stages(context_->device, program.constants);
  stages.add(VK_SHADER_STAGE_COMPUTE_BIT, compute);
  const VkComputePipelineCreateInfo info{
      .sType = VK_STRUCTURE_TYPE_COMPUTE_PIPELINE_CREATE_INFO, .stage = stages.all().front(), .layout = state->layout};
  check(vkCreateComputePipelines(context_->device, VK_NULL_HANDLE, 1, &info, nullptr, &state->pipeline),
        "create a pipeline");
  return {state};
}

Pipeline Device::create_pipeline(const GraphicsDesc& desc) {
  const auto state = create_layout(*context_, desc.program, VK_SHADER_STAGE_VERTEX_BIT | VK_SHADER_STAGE_FRAGMENT_BIT);
  Stages stages(context_->device, desc.program.constants);
  stages.add(VK_SHADER_STAGE_VERTEX_BIT, desc.vertex);
  stages.add(VK_SHADER_STAGE_FRAGMENT_BIT, desc.fragment);

  std::vector<VkVertexInputBindingDescription> streams;
  std::vector<VkVertexInputAttributeDescription> attributes;
  for (const VertexStream& stream : desc.streams) {
    const auto binding = static_cast<uint32_t>(streams.size());
    streams.push_back(
        {binding, stream.stride, stream.per_instance ? VK_VERTEX_INPUT_RATE_INSTANCE : VK_VERTEX_INPUT_RATE_VERTEX});
    for (const auto& [format, offset] : stream.attributes) {
      attributes.push_back({static_cast<uint32_t>(attributes.size()), binding, to_vulkan(format), offset});
    }
  }
  const VkPipelineVertexInputStateCreateInfo input{
      .sType = VK_STRUCTURE_TYPE_PIPELINE_VERTEX_INPUT_STATE_CREATE_INFO,
      .vertexBindingDescriptionCount = static_cast<uint32_t>(streams.size()),
      .pVertexBindingDescriptions = streams.data(),
      .vertexAttributeDescriptionCount = static_cast<uint32_t>(attributes.size()),
      .pVertexAttributeDescriptions = attributes.data()};
  const VkPipelineInputAssemblyStateCreateInfo assembly{
      .sType = VK_STRUCTURE_TYPE_PIPELINE_INPUT_ASSEMBLY_STATE_CREATE_INFO,
      .topology =
          desc.topology == Topology::kLines ? VK_PRIMITIVE_TOPOLOGY_LINE_LIST : VK_PRIMITIVE_TOPOLOGY_TRIANGLE_LIST};
  const VkPipelineViewportStateCreateInfo viewport{
      .sType = VK_STRUCTURE_TYPE_PIPELINE_VIEWPORT_STATE_CREATE_INFO, .viewportCount = 1, .scissorCount = 1};
  const VkPipelineRasterizationStateCreateInfo raster{
      .sType = VK_STRUCTURE_TYPE_PIPELINE_RASTERIZATION_STATE_CREATE_INFO,
      .depthClampEnable = static_cast<VkBool32>(desc.clamp_depth),
      .depthBiasEnable = static_cast<VkBool32>(desc.slope_bias != 0),
      .depthBiasSlopeFactor = -desc.slope_bias,
      .lineWidth = 1};
  const VkPipelineMultisampleStateCreateInfo samples{.sType = VK_STRUCTURE_TYPE_PIPELINE_MULTISAMPLE_STATE_CREATE_INFO,
                                                     .rasterizationSamples = VK_SAMPLE_COUNT_1_BIT};
  const VkPipelineDepthStencilStateCreateInfo depth = depth_stencil_state(desc.depth, desc.stencil);
  const Format stencil_format = desc.stencil == Stencil::kNone ? Format::kNone : Format::kDepth32Stencil;
  const bool depth_alone = desc.stencil == Stencil::kNone && desc.depth != Depth::kNone;

  std::vector<VkFormat> targets;
  targets.reserve(desc.targets.size());
  for (const Format format : desc.targets) targets.push_back(to_vulkan(format));
  const std::vector blends(targets.size(), blend_state(desc.blend));
  const VkPipelineColorBlendStateCreateInfo blend{.sType = VK_STRUCTURE_TYPE_PIPELINE_COLOR_BLEND_STATE_CREATE_INFO,
                                                  .attachmentCount = static_cast<uint32_t>(blends.size()),
                                                  .pAttachments = blends.data()};
  const VkPipelineRenderingCreateInfo rendering{
      .sType = VK_STRUCTURE_TYPE_PIPELINE_RENDERING_CREATE_INFO,
      .colorAttachmentCount = static_cast<uint32_t>(targets.size()),
      .pColorAttachmentFormats = targets.data(),
      .depthAttachmentFormat = to_vulkan(depth_alone ? Format::kDepth32 : stencil_format),
      .stencilAttachmentFormat = to_vulkan(stencil_format)};
  constexpr std::array kDynamic{VK_DYNAMIC_STATE_VIEWPORT, VK_DYNAMIC_STATE_SCISSOR, VK_DYNAMIC_STATE_CULL_MODE,
                                VK_DYNAMIC_STATE_FRONT_FACE};
  const VkPipelineDynamicStateCreateInfo dynamic{.sType = VK_STRUCTURE_TYPE_PIPELINE_DYNAMIC_STATE_CREATE_INFO,
                                                 .dynamicStateCount = kDynamic.size(),
                                                 .pDynamicStates = kDynamic.data()};

  const VkGraphicsPipelineCreateInfo info{.sType = VK_STRUCTURE_TYPE_GRAPHICS_PIPELINE_CREATE_INFO,
                                          .pNext = &rendering,
                                          .stageCount = static_cast<uint32_t>(stages.all().size()),
                                          .pStages = stages.all().data(),
                                          .pVertexInputState = &input,
                                          .pInputAssemblyState = &assembly,
                                          .pViewportState = &viewport,
                                          .pRasterizationState = &raster,
                                          .pMultisampleState = &samples,
                                          .pDepthStencilState = &depth,
                                          .pColorBlendState = &blend,
                                          .pDynamicState = &dynamic,
                                          .layout = state->layout};
  check(vkCreateGraphicsPipelines(context_->device, VK_NULL_HANDLE, 1, &info, nullptr, &state->pipeline),
        "create a pipeline");
  return {state};
}

}  // namespace scraplight::gpu
