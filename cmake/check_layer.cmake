# Fails if a file below FOLDER includes from a folder that is not in ALLOWED, or from one of these libraries that is not
# in INCLUDES. See scarp_sources().

cmake_minimum_required(VERSION 3.25)

set(libraries "box2d|CLI|EGL|fontconfig|gif_lib|GL/|glad|GLFW|imgui|nlohmann|png|pugixml|stb|utf8|webp|zlib|zstd")

file(GLOB_RECURSE files RELATIVE ${ROOT} ${ROOT}/${FOLDER}/*.h ${ROOT}/${FOLDER}/*.cpp)
if(EXCEPT)
    list(FILTER files EXCLUDE REGEX "^${FOLDER}/${EXCEPT}/")
endif()
list(JOIN ALLOWED "|" folders)
foreach(file IN LISTS files)
    file(STRINGS ${ROOT}/${file} lines REGEX "^[ \t]*#[ \t]*include")
    foreach(line IN LISTS lines)
        string(REGEX MATCH "[\"<]([^\">]*)" quoted "${line}")
        set(header ${CMAKE_MATCH_1})
        if(quoted MATCHES "^\"|^<(app|core|render|tests|ui)/")
            if(NOT header MATCHES "^(${folders})/" OR header MATCHES "\\.\\./")
                list(JOIN ALLOWED ", " allowed)
                message(SEND_ERROR "${file} includes ${header}, but ${FOLDER} may only use ${allowed}")
            endif()
        elseif(header MATCHES "^(${libraries})" AND NOT CMAKE_MATCH_1 IN_LIST INCLUDES)
            message(SEND_ERROR "${file} includes ${header}, but ${FOLDER} has to do without ${CMAKE_MATCH_1}")
        endif()
    endforeach()
endforeach()
