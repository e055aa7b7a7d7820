# cmake --install, and the .deb that cpack makes of it.

include(CMakePackageConfigHelpers)
set(package ${CMAKE_INSTALL_LIBDIR}/cmake/scarp)

# A file of targets for each, so that a game needs only what the library that it links needs.
foreach(name c core box2d box2d3 gl)
    if(TARGET scarp_${name})
        install(TARGETS scarp_${name} EXPORT scarp-${name} FILE_SET HEADERS)
        install(EXPORT scarp-${name} NAMESPACE scarp:: DESTINATION ${package})
    endif()
endforeach()
# Every release still serves the games that asked for an earlier one.
write_basic_package_version_file(scarp-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES cmake/scarp-config.cmake cmake/box2d_version.cmake ${PROJECT_BINARY_DIR}/scarp-config-version.cmake
    DESTINATION ${package})
install(FILES core/api/box2d3/box2d3.cpp DESTINATION ${CMAKE_INSTALL_DATADIR}/scarp)
install(DIRECTORY docs/schemas DESTINATION ${CMAKE_INSTALL_DATADIR}/scarp)
install(FILES LICENSE README.md DESTINATION ${CMAKE_INSTALL_DOCDIR})

if(SCARP_EDITOR)
    install(TARGETS scarp)
    install(DIRECTORY levels DESTINATION ${CMAKE_INSTALL_DATADIR}/scarp)
    install(DIRECTORY docs examples DESTINATION ${CMAKE_INSTALL_DOCDIR} PATTERN node_modules EXCLUDE)
endif()
if(SCARP_EDITOR AND WIN32)
    install(TARGETS scarp-console)
elseif(SCARP_EDITOR)
    if(NOT CMAKE_CROSSCOMPILING)
        install(CODE "execute_process(COMMAND_ERROR_IS_FATAL ANY COMMAND \"${CMAKE_COMMAND}\"
            \"-DPROGRAM=$<TARGET_FILE:scarp>\" -DVERSION=${PROJECT_VERSION} -DDOCS=${CMAKE_INSTALL_DOCDIR}/docs
            \"-DOUTPUT=\$ENV{DESTDIR}\${CMAKE_INSTALL_PREFIX}/${CMAKE_INSTALL_MANDIR}/man1/scarp.1\"
            -P \"${PROJECT_SOURCE_DIR}/cmake/man_page.cmake\")")
    endif()
    install(FILES app/cli/shells/scarp.bash DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions
        RENAME scarp)
    install(FILES app/cli/shells/scarp.zsh DESTINATION ${CMAKE_INSTALL_DATADIR}/zsh/vendor-completions RENAME _scarp)
    install(FILES app/window/scarp.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
    install(FILES app/window/scarp-mime.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages RENAME scarp.xml)
    install(FILES app/window/scarp.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
endif()

set(CPACK_GENERATOR DEB)
set(CPACK_PRE_BUILD_SCRIPTS ${PROJECT_SOURCE_DIR}/cmake/deb/documents.cmake)
set(CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA ${PROJECT_SOURCE_DIR}/cmake/deb/triggers)
set(CPACK_PACKAGE_CONTACT "The Scarp project <no-mail@scarp.invalid>" CACHE STRING "Who answers for the .deb")
set(CPACK_PACKAGE_DESCRIPTION "The editor and its command line, with the libraries that keep a level\ndestructible in a game.")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "level editor and playground for 2D games whose ground can be destroyed")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION graphics)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS_POLICY >=)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libgl1, libegl1, libegl-mesa0, libgl1-mesa-dri") # loaded while it runs
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "libbox2d-dev, zlib1g-dev")
include(CPack)
