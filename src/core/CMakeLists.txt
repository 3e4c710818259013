scraplight_folder(core)
target_link_libraries(scraplight_core PUBLIC fmt::fmt glm::glm Threads::Threads)
