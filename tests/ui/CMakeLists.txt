# The pictures are taken over the yard, which needs the stage.
scraplight_tests(ui scraplight_ui scraplight_stage)
