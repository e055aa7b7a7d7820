# Gives the symbols of the loader in FOLDER names of their own, so that a game can link its own glad beside scarp::gl.

foreach(file include/glad/gl.h src/gl.c)
    file(READ ${FOLDER}/${file} text)
    string(REPLACE "glad_" "scarp_glad_" text "${text}")
    string(REPLACE "gladLoad" "scarpGladLoad" text "${text}")
    string(REPLACE "GLAD_GL_VERSION" "SCARP_GLAD_GL_VERSION" text "${text}")
    file(WRITE ${FOLDER}/${file} "${text}")
endforeach()
