set(SCARP_IMGUI "" CACHE PATH "Where another Dear ImGui than the system's is installed, with its OpenGL 3 backend")
set(SCARP_FONTS "" CACHE PATH "A folder with Inter-Regular.otf and Inter-SemiBold.otf")

list(PREPEND CMAKE_PREFIX_PATH ${SCARP_IMGUI})
scarp_find_library(found::imgui imgui.h NAMES imgui FOLDERS imgui)
find_path(SCARP_IMGUI_BACKENDS imgui_impl_opengl3.h HINTS ${found__imgui_INCLUDE_DIR} PATH_SUFFIXES backends REQUIRED
          NO_CMAKE_FIND_ROOT_PATH)
find_library(SCARP_STB_LIBRARY stb) # Debian's Dear ImGui has none of its own
if(SCARP_STB_LIBRARY)
    target_link_libraries(found::imgui INTERFACE ${SCARP_STB_LIBRARY})
endif()

scarp_layer(ui ui USES desktop editor render INCLUDES imgui stb BATCHES panels panels/level panels/objects LIGHT
    LINKS found::imgui ${CMAKE_DL_LIBS})
set_source_files_properties(widgets/system_fonts.cpp PROPERTIES UNITY_GROUP stb) # whose names Dear ImGui has too
target_include_directories(scarp_ui SYSTEM PRIVATE ${SCARP_IMGUI_BACKENDS} ${SCARP_STB_INCLUDE})
target_compile_definitions(scarp_ui PRIVATE SCARP_VERSION="${PROJECT_VERSION}")

function(scarp_embed_font symbol name)
    find_file(SCARP_FONT_${symbol} ${name} REQUIRED NO_CMAKE_FIND_ROOT_PATH
              PATHS ${SCARP_FONTS} /usr/share/fonts /usr/local/share/fonts
              PATH_SUFFIXES opentype/inter truetype/inter inter TTF OTF)
    scarp_embed(scarp_ui ${symbol} ${SCARP_FONT_${symbol}})
endfunction()
scarp_embed_font(regularFont Inter-Regular.otf)
scarp_embed_font(strongFont Inter-SemiBold.otf)
scarp_embed(scarp_ui iconFont ${CMAKE_CURRENT_SOURCE_DIR}/icons/icons.ttf)

# The font travels with its licence, which the About window shows.
set(licences "The font Inter is used under the SIL Open Font License 1.1.\n")
foreach(licence /usr/share/doc/fonts-inter/copyright ${SCARP_FONTS}/LICENSE.txt)
    if(EXISTS ${licence})
        file(READ ${licence} text)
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
