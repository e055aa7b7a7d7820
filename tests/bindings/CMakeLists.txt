# What the bindings are compared with. It uses the library as a game does.
add_executable(scarp-replay replay.cpp)
target_compile_options(scarp-replay PRIVATE ${scarp_options})
target_link_libraries(scarp-replay PRIVATE scarp::box2d)
set_target_properties(scarp-replay PROPERTIES COMPILE_WARNING_AS_ERROR ${SCARP_WERROR})
