# Fails if a file below FOLDER includes from a folder that is not in ALLOWED, or from one of the engines that is not
# in ENGINES. See scarp_sources().

cmake_minimum_required(VERSION 3.25)

file(GLOB_RECURSE files RELATIVE ${ROOT} ${ROOT}/${FOLDER}/*.h ${ROOT}/${FOLDER}/*.cpp)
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
        elseif(header MATCHES "^(box2d|imgui|GLFW|glad|EGL)" AND NOT CMAKE_MATCH_1 IN_LIST ENGINES)
            message(SEND_ERROR "${file} includes ${header}, but ${FOLDER} has to do without ${CMAKE_MATCH_1}")
        endif()
    endforeach()
endforeach()
