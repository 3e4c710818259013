pkg_check_modules(vorbisenc REQUIRED IMPORTED_TARGET vorbisenc vorbis ogg)

scraplight_tests(audio scraplight_audio scraplight_platform PkgConfig::vorbisenc)
