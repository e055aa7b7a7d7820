# scarp_find_library(TARGET HEADER [NAMES libraries...] [FOLDERS subfolders of include...])
#
# An imported target for a library that has no CMake package on some system. Without NAMES it is only headers.
function(scarp_find_library target header)
    cmake_parse_arguments(PARSE_ARGV 2 arg "" "" "NAMES;FOLDERS")
    string(MAKE_C_IDENTIFIER ${target} name)
    find_path(${name}_INCLUDE_DIR ${header} PATH_SUFFIXES ${arg_FOLDERS} REQUIRED)
    add_library(${target} INTERFACE IMPORTED GLOBAL)
    target_include_directories(${target} INTERFACE ${${name}_INCLUDE_DIR})
    foreach(library IN LISTS arg_NAMES)
        find_library(${name}_${library}_LIBRARY NAMES ${library} lib${library} ${library}d REQUIRED)
        target_link_libraries(${target} INTERFACE ${${name}_${library}_LIBRARY})
    endforeach()
endfunction()
