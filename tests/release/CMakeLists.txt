# The header of 0.1 needs no more than C++17.
add_executable(scarp-release-game 0.1/game.cpp)
target_link_libraries(scarp-release-game PRIVATE scarp::core scarp::box2d)
set_target_properties(scarp-release-game PROPERTIES CXX_STANDARD 17)

# Linking the library's file, not its target, keeps the current header off the include path.
add_executable(scarp-release-program 0.1/program.c)
target_include_directories(scarp-release-program PRIVATE 0.1/include)
target_link_libraries(scarp-release-program PRIVATE $<TARGET_FILE:scarp_c>)
set_target_properties(scarp-release-program PROPERTIES C_STANDARD 99 BUILD_RPATH $<TARGET_FILE_DIR:scarp_c>)
set_target_properties(scarp-release-program PROPERTIES LINKER_LANGUAGE CXX) # a sanitized library needs its runtime
add_dependencies(scarp-release-program scarp_c)

add_executable(scarp-release-tests release_test.cpp)
target_link_libraries(scarp-release-tests PRIVATE scarp_test_support GTest::gtest_main)
target_include_directories(scarp-release-tests PRIVATE ${PROJECT_SOURCE_DIR})
target_compile_options(scarp-release-tests PRIVATE ${scarp_unoptimized}) # the work is done in other processes
add_dependencies(scarp-release-tests scarp scarp-release-game scarp-release-program)
gtest_discover_tests(scarp-release-tests DISCOVERY_MODE PRE_TEST NO_PRETTY_VALUES PROPERTIES TIMEOUT 300 LABELS release)
