#include "gpu/backend/context.h"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <optional>
#include <string_view>

#include "gpu/backend/check.h"

namespace scraplight::gpu {
namespace {

std::vector<const char*> device_extensions(const Instance& instance) {
  std::vector<const char*> names{VK_KHR_PUSH_DESCRIPTOR_EXTENSION_NAME};
  if (instance.surface() != VK_NULL_HANDLE) names.push_back(VK_KHR_SWAPCHAIN_EXTENSION_NAME);
  return names;
}

/// Fills in the adapter, and returns what it lacks, if anything.
std::optional<std::string> examine(Adapter& adapter, const Instance& instance) {
  vkGetPhysicalDeviceProperties(adapter.handle, &adapter.properties);
  vkGetPhysicalDeviceFeatures(adapter.handle, &adapter.features);
  if (adapter.properties.apiVersion < VK_API_VERSION_1_3) return "Vulkan 1.3";
  if (adapter.features.independentBlend == VK_FALSE) return "independent blending";
  if (adapter.features.depthClamp == VK_FALSE) return "depth clamping";
  if (adapter.features.shaderClipDistance == VK_FALSE) return "clip distances";
  const auto offered = list<VkExtensionProperties>(vkEnumerateDeviceExtensionProperties, adapter.handle, nullptr);
  for (const std::string_view name : device_extensions(instance)) {
    const auto matches = [name](const VkExtensionProperties& extension) { return extension.extensionName == name; };
    if (std::ranges::none_of(offered, matches)) return std::string(name);
  }

  constexpr VkQueueFlags kWork = VK_QUEUE_GRAPHICS_BIT | VK_QUEUE_COMPUTE_BIT;
  const auto families = list<VkQueueFamilyProperties>(vkGetPhysicalDeviceQueueFamilyProperties, adapter.handle);
  for (uint32_t family = 0; family < families.size(); ++family) {
    VkBool32 presents = VK_TRUE;
    if (instance.surface() != VK_NULL_HANDLE) {
      vkGetPhysicalDeviceSurfaceSupportKHR(adapter.handle, family, instance.surface(), &presents);
    }
    if ((families[family].queueFlags & kWork) != kWork || presents == VK_FALSE) continue;
    adapter.queue_family = family;
    adapter.timestamp_bits = families[family].timestampValidBits;
    return std::nullopt;
  }
  return "a way to draw to this display";
}

Adapter choose_adapter(const Instance& instance) {
  constexpr std::array kBestFirst{VK_PHYSICAL_DEVICE_TYPE_DISCRETE_GPU, VK_PHYSICAL_DEVICE_TYPE_INTEGRATED_GPU,
                                  VK_PHYSICAL_DEVICE_TYPE_VIRTUAL_GPU, VK_PHYSICAL_DEVICE_TYPE_CPU};
  const char* wanted = std::getenv("SCRAPLIGHT_DEVICE");
  std::vector<Adapter> usable;
  std::string refusals;
  for (VkPhysicalDevice handle : list<VkPhysicalDevice>(vkEnumeratePhysicalDevices, instance.handle())) {
    Adapter adapter{handle};
    const auto lack = examine(adapter, instance);
    const std::string_view name = adapter.properties.deviceName;
    if (lack) {
      refusals += fmt::format("{} lacks {}; ", name, *lack);
    } else if (wanted != nullptr && name.find(wanted) == std::string_view::npos) {
      refusals += fmt::format("{} does not match SCRAPLIGHT_DEVICE; ", name);
    } else {
      usable.push_back(adapter);
    }
  }
  if (usable.empty()) throw Error("no usable Vulkan driver: {}{}", refusals, kDriverCure);
  return std::ranges::min(
      usable, {}, [&](const Adapter& adapter) { return std::ranges::find(kBestFirst, adapter.properties.deviceType); });
}

VkDevice create_device(const Instance& instance, const Adapter& adapter) {
  const float priority = 1;
  const VkDeviceQueueCreateInfo queue{.sType = VK_STRUCTURE_TYPE_DEVICE_QUEUE_CREATE_INFO,
                                      .queueFamilyIndex = adapter.queue_family,
                                      .queueCount = 1,
                                      .pQueuePriorities = &priority};
  const VkPhysicalDeviceFeatures features{.fullDrawIndexUint32 = adapter.features.fullDrawIndexUint32,
                                          .independentBlend = VK_TRUE,
                                          .depthClamp = VK_TRUE,
                                          .samplerAnisotropy = adapter.features.samplerAnisotropy,
                                          .shaderClipDistance = VK_TRUE};
  const VkPhysicalDeviceVulkan13Features features13{.sType = VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_VULKAN_1_3_FEATURES,
                                                    .synchronization2 = VK_TRUE,
                                                    .dynamicRendering = VK_TRUE};
  const std::vector<const char*> extensions = device_extensions(instance);
  const VkDeviceCreateInfo info{.sType = VK_STRUCTURE_TYPE_DEVICE_CREATE_INFO,
                                .pNext = &features13,
                                .queueCreateInfoCount = 1,
                                .pQueueCreateInfos = &queue,
                                .enabledExtensionCount = static_cast<uint32_t>(extensions.size()),
                                .ppEnabledExtensionNames = extensions.data(),
                                .pEnabledFeatures = &features};
  VkDevice device = VK_NULL_HANDLE;
  check(vkCreateDevice(adapter.handle, &info, nullptr, &device), "open the graphics device");
  return device;
}

}  // namespace

Context::Context(const DeviceDesc& desc)
    : instance(desc),
      adapter(choose_adapter(instance)),
      device(create_device(instance, adapter)),
      allocator(adapter.handle, device, desc.tend_memory) {
  vkGetDeviceQueue(device, adapter.queue_family, 0, &queue);
  push_descriptors =
      reinterpret_cast<PFN_vkCmdPushDescriptorSetKHR>(vkGetDeviceProcAddr(device, "vkCmdPushDescriptorSetKHR"));
}

Context::~Context() {
  vkDeviceWaitIdle(device);
  collect(frames_begun);
  vkDestroyDevice(device, nullptr);
}

void Context::collect(uint64_t frames_finished) {
  for (; !retired.empty() && retired.front().first <= frames_finished; retired.pop_front()) retired.front().second();
}

}  // namespace scraplight::gpu
