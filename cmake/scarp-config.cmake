# find_package(scarp [COMPONENTS core box2d box2d3 gl c]) gives scarp::core, scarp::box2d and so on.
# With no components it needs core, and adds box2d if Box2D is there. The C library needs nothing else.

include(CMakeFindDependencyMacro)
include(${CMAKE_CURRENT_LIST_DIR}/scarp-c.cmake)

if(NOT "${scarp_FIND_COMPONENTS}" STREQUAL "c")
    find_dependency(Threads)
    if(NOT TARGET ZLIB::ZLIB)
        find_dependency(ZLIB)
    endif()
    include(${CMAKE_CURRENT_LIST_DIR}/scarp-core.cmake)
    include(${CMAKE_CURRENT_LIST_DIR}/scarp-box2d3.cmake)
    include(${CMAKE_CURRENT_LIST_DIR}/scarp-gl.cmake OPTIONAL)

    # Only if it may be wanted, since its target would take the name from a Box2D 3 that the game adds later.
    if(NOT TARGET box2d::box2d AND "${scarp_FIND_COMPONENTS}" MATCHES "^$|(^|;)box2d(;|$)")
        find_package(box2d 2.4 QUIET)
    endif()
    include(${CMAKE_CURRENT_LIST_DIR}/box2d_version.cmake)
    scarp_is_box2d_2_4(box2d::box2d scarp_has_box2d)
    if(scarp_has_box2d)
        include(${CMAKE_CURRENT_LIST_DIR}/scarp-box2d.cmake OPTIONAL)
    endif()
endif()

foreach(scarp_component IN LISTS scarp_FIND_COMPONENTS)
    if(TARGET scarp::${scarp_component})
        set(scarp_${scarp_component}_FOUND TRUE)
    elseif(scarp_FIND_REQUIRED_${scarp_component})
        set(scarp_FOUND FALSE)
        set(scarp_NOT_FOUND_MESSAGE "There is no scarp::${scarp_component}. There are core, c, box2d3, gl if that was built, and with Box2D 2.4, box2d.")
    endif()
endforeach()
