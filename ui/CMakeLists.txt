set(SCARP_IMGUI "" CACHE PATH "Where a Dear ImGui is installed that pkg-config does not know, with its OpenGL 3 backend")
if(SCARP_IMGUI)
    find_library(imgui imgui PATHS ${SCARP_IMGUI}/lib NO_DEFAULT_PATH NO_CACHE REQUIRED)
    set(imgui_INCLUDE_DIRS ${SCARP_IMGUI}/include)
else()
    pkg_check_modules(imgui REQUIRED IMPORTED_TARGET GLOBAL imgui)
    set(imgui PkgConfig::imgui)
endif()
find_path(SCARP_IMGUI_BACKENDS imgui_impl_opengl3.h HINTS ${imgui_INCLUDE_DIRS} PATH_SUFFIXES backends REQUIRED)

pkg_check_modules(fontconfig REQUIRED IMPORTED_TARGET GLOBAL fontconfig)

scarp_layer(ui ui USES editor render INCLUDES fontconfig imgui stb BATCHES panels panels/level panels/objects LIGHT
    LINKS ${imgui} PkgConfig::fontconfig PkgConfig::stb ${CMAKE_DL_LIBS})
target_include_directories(scarp_ui SYSTEM PRIVATE ${SCARP_IMGUI_BACKENDS})
target_compile_definitions(scarp_ui PRIVATE SCARP_VERSION="${PROJECT_VERSION}")

function(scarp_embed_font symbol name)
    find_file(SCARP_FONT_${symbol} ${name} REQUIRED PATHS /usr/share/fonts /usr/local/share/fonts
              PATH_SUFFIXES opentype/inter truetype/inter inter truetype/font-awesome fontawesome TTF OTF)
    scarp_embed(scarp_ui ${symbol} ${SCARP_FONT_${symbol}})
endfunction()
scarp_embed_font(regularFont Inter-Regular.otf)
scarp_embed_font(strongFont Inter-SemiBold.otf)
scarp_embed_font(iconFont fontawesome-webfont.ttf)

# The fonts travel with their licences, which the About window shows.
set(licences "Inter and Font Awesome are used under the SIL Open Font License 1.1.\n")
foreach(package fonts-inter fonts-font-awesome)
    if(EXISTS /usr/share/doc/${package}/copyright)
        file(READ /usr/share/doc/${package}/copyright text)
        string(APPEND licences "\n${text}")
    endif()
endforeach()
file(CONFIGURE OUTPUT font-licences.txt CONTENT "@licences@" @ONLY)
scarp_embed(scarp_ui fontLicences ${CMAKE_CURRENT_BINARY_DIR}/font-licences.txt)

foreach(level island caves village yard flatland meadow contraption)
    scarp_embed(scarp_ui ${level}Level ${PROJECT_SOURCE_DIR}/levels/${level}.scarp)
endforeach()
scarp_embed(scarp_ui platformerProject ${PROJECT_SOURCE_DIR}/levels/platformer/platformer.scarp-project)
foreach(level hills mine keep)
    scarp_embed(scarp_ui ${level}Level ${PROJECT_SOURCE_DIR}/levels/platformer/${level}.scarp)
endforeach()
