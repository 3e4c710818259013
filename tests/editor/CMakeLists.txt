scraplight_tests(editor scraplight_editor)

foreach(case barrel_and_light_by_key barrel_and_light_by_mouse flying_and_looking buffer_views_and_resizing
             the_yard_and_opening_files a_level_and_its_edits split_view_and_reference no_vulkan_driver no_display)
  scraplight_python_test(LabWindow.${case} window_test.py WindowTest.test_${case})
endforeach()

foreach(case place_move_undo_save_and_play work_survives_a_crash_and_closing_asks a_faulty_level_is_cut_pasted_and_merged)
  scraplight_python_test(EditorWindow.${case} level_window_test.py LevelWindowTest.test_${case})
endforeach()
