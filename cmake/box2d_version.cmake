# scarp_is_box2d_2_4(TARGET RESULT)
#
# Whether a game's target is a Box2D that scarp::box2d can use. Version 3 has the same target and the same box2d.h, but
# no b2_world.h, and a target that was built from source has no version to ask for.
function(scarp_is_box2d_2_4 target result)
    set(${result} FALSE PARENT_SCOPE)
    if(NOT TARGET ${target})
        return()
    endif()
    get_target_property(folders ${target} INTERFACE_INCLUDE_DIRECTORIES)
    string(REGEX REPLACE "\\$<BUILD_INTERFACE:([^>]*)>" "\\1" folders "${folders}")
    foreach(folder IN LISTS folders)
        if(EXISTS "${folder}/box2d/box2d.h" AND NOT EXISTS "${folder}/box2d/b2_world.h")
            message(STATUS "The target ${target} is not Box2D 2.4, so there is no scarp::box2d")
            return()
        endif()
    endforeach()
    set(${result} TRUE PARENT_SCOPE)
endfunction()
