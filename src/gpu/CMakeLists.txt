scraplight_folder(gpu)
target_link_libraries(scraplight_gpu PRIVATE Vulkan::Vulkan)
