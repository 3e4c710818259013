// A Vulkan layer through which tests and benchmarks watch the real program, and break its device.
//
// With PROBE_REPORT set, it writes these lines to standard error:
//   probe pipeline            one has been made
//   probe frame N SCENE       the Nth frame for the window is sent off; SCENE is 1 if it lights anything, or else 0
//   probe shown N SECONDS     that frame is presented, by the monotonic clock
// Once the file that PROBE_LOSE_DEVICE names exists, each submit fails. PROBE_SPEND_MEMORY does so for allocations.
// With PROBE_STALL, no frame is ever finished.
#include <vulkan/vk_layer.h>

#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <filesystem>
#include <map>
#include <string_view>
#include <thread>
#include <utility>

namespace {

// The program has one device. Only pipelines are made on several threads at once, and that changes none of these.
PFN_vkGetInstanceProcAddr next_for_instance = nullptr;
PFN_vkGetDeviceProcAddr next_for_device = nullptr;
VkInstance probed_instance = VK_NULL_HANDLE;
VkDevice probed_device = VK_NULL_HANDLE;
bool dispatched = false;
int frames = 0;

template <class Function>
Function next(const char* name) {
  return reinterpret_cast<Function>(next_for_device(probed_device, name));
}

bool reports() { return std::getenv("PROBE_REPORT") != nullptr; }

bool is_due(const char* variable) {
  const char* file = std::getenv(variable);
  return file != nullptr && std::filesystem::exists(file);
}

/// Takes this layer's link off the chain that the loader has put among a create info's extensions.
template <class Chain>
auto* take_link(const void* extensions, VkStructureType type) {
  auto* chain = static_cast<Chain*>(const_cast<void*>(extensions));
  while (chain->sType != type || chain->function != VK_LAYER_LINK_INFO) {
    const void* next = chain->pNext;
    chain = static_cast<Chain*>(const_cast<void*>(next));
  }
  return std::exchange(chain->u.pLayerInfo, chain->u.pLayerInfo->pNext);
}

VkResult VKAPI_CALL create_instance(const VkInstanceCreateInfo* info, const VkAllocationCallbacks* memory,
                                    VkInstance* instance) {
  next_for_instance = take_link<VkLayerInstanceCreateInfo>(info->pNext, VK_STRUCTURE_TYPE_LOADER_INSTANCE_CREATE_INFO)
                          ->pfnNextGetInstanceProcAddr;
  const auto create = reinterpret_cast<PFN_vkCreateInstance>(next_for_instance(nullptr, "vkCreateInstance"));
  const VkResult result = create(info, memory, instance);
  probed_instance = *instance;
  return result;
}

VkResult VKAPI_CALL create_device(VkPhysicalDevice adapter, const VkDeviceCreateInfo* info,
                                  const VkAllocationCallbacks* memory, VkDevice* device) {
  const auto* link = take_link<VkLayerDeviceCreateInfo>(info->pNext, VK_STRUCTURE_TYPE_LOADER_DEVICE_CREATE_INFO);
  next_for_device = link->pfnNextGetDeviceProcAddr;
  const auto create =
      reinterpret_cast<PFN_vkCreateDevice>(link->pfnNextGetInstanceProcAddr(probed_instance, "vkCreateDevice"));
  const VkResult result = create(adapter, info, memory, device);
  probed_device = *device;
  return result;
}

VkResult VKAPI_CALL allocate(VkDevice device, const VkMemoryAllocateInfo* info, const VkAllocationCallbacks* memory,
                             VkDeviceMemory* block) {
  if (is_due("PROBE_SPEND_MEMORY")) return VK_ERROR_OUT_OF_DEVICE_MEMORY;
  return next<PFN_vkAllocateMemory>("vkAllocateMemory")(device, info, memory, block);
}

void VKAPI_CALL dispatch(VkCommandBuffer commands, uint32_t across, uint32_t down, uint32_t deep) {
  dispatched = true;
  next<PFN_vkCmdDispatch>("vkCmdDispatch")(commands, across, down, deep);
}

VkResult VKAPI_CALL submit(VkQueue queue, uint32_t count, const VkSubmitInfo* infos, VkFence fence) {
  if (is_due("PROBE_LOSE_DEVICE")) return VK_ERROR_DEVICE_LOST;
  const bool scene = std::exchange(dispatched, false);
  if (reports() && count > 0 && infos->signalSemaphoreCount > 0) {
    std::fprintf(stderr, "probe frame %d %d\n", ++frames, scene ? 1 : 0);
  }
  return next<PFN_vkQueueSubmit>("vkQueueSubmit")(queue, count, infos, fence);
}

VkResult VKAPI_CALL wait_for_fences(VkDevice device, uint32_t count, const VkFence* fences, VkBool32 all,
                                    uint64_t nanoseconds) {
  if (!is_due("PROBE_STALL"))
    return next<PFN_vkWaitForFences>("vkWaitForFences")(device, count, fences, all, nanoseconds);
  std::this_thread::sleep_for(std::chrono::duration<uint64_t, std::nano>(nanoseconds));
  return VK_TIMEOUT;
}

VkResult VKAPI_CALL present(VkQueue queue, const VkPresentInfoKHR* info) {
  const VkResult result = next<PFN_vkQueuePresentKHR>("vkQueuePresentKHR")(queue, info);
  const std::chrono::duration<double> now = std::chrono::steady_clock::now().time_since_epoch();
  if (reports()) std::fprintf(stderr, "probe shown %d %.6f\n", frames, now.count());
  return result;
}

template <class Info>
VkResult VKAPI_CALL create_pipelines(VkDevice device, VkPipelineCache cache, uint32_t count, const Info* infos,
                                     const VkAllocationCallbacks* memory, VkPipeline* pipelines) {
  if (reports()) std::fputs("probe pipeline\n", stderr);
  const char* name =
      std::is_same_v<Info, VkComputePipelineCreateInfo> ? "vkCreateComputePipelines" : "vkCreateGraphicsPipelines";
  return next<decltype(&create_pipelines<Info>)>(name)(device, cache, count, infos, memory, pipelines);
}

PFN_vkVoidFunction VKAPI_CALL find_for_device(VkDevice device, const char* name) {
  const auto any = [](auto function) { return reinterpret_cast<PFN_vkVoidFunction>(function); };
  static const std::map<std::string_view, PFN_vkVoidFunction> own{
      {"vkGetDeviceProcAddr", any(find_for_device)},
      {"vkAllocateMemory", any(allocate)},
      {"vkCmdDispatch", any(dispatch)},
      {"vkQueueSubmit", any(submit)},
      {"vkWaitForFences", any(wait_for_fences)},
      {"vkQueuePresentKHR", any(present)},
      {"vkCreateComputePipelines", any(create_pipelines<VkComputePipelineCreateInfo>)},
      {"vkCreateGraphicsPipelines", any(create_pipelines<VkGraphicsPipelineCreateInfo>)}};
  const auto found = own.find(name);
  return found != own.end() ? found->second : next_for_device(device, name);
}

PFN_vkVoidFunction VKAPI_CALL find_for_instance(VkInstance instance, const char* name) {
  const std::string_view wanted = name;
  if (wanted == "vkGetInstanceProcAddr") return reinterpret_cast<PFN_vkVoidFunction>(find_for_instance);
  if (wanted == "vkCreateInstance") return reinterpret_cast<PFN_vkVoidFunction>(create_instance);
  if (wanted == "vkCreateDevice") return reinterpret_cast<PFN_vkVoidFunction>(create_device);
  return next_for_instance != nullptr ? next_for_instance(instance, name) : nullptr;
}

}  // namespace

// NOLINTNEXTLINE(readability-identifier-naming,readability-inconsistent-declaration-parameter-name): the loader's own.
extern "C" VkResult VKAPI_CALL vkNegotiateLoaderLayerInterfaceVersion(VkNegotiateLayerInterface* offer) {
  offer->pfnGetInstanceProcAddr = find_for_instance;
  offer->pfnGetDeviceProcAddr = find_for_device;
  offer->pfnGetPhysicalDeviceProcAddr = nullptr;
  return VK_SUCCESS;
}
