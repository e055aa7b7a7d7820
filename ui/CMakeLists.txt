pkg_check_modules(imgui REQUIRED IMPORTED_TARGET GLOBAL imgui)
find_path(SCARP_IMGUI_BACKENDS imgui_impl_opengl3.h HINTS ${imgui_INCLUDE_DIRS} PATH_SUFFIXES backends REQUIRED)

scarp_library(ui ui USES scarp_editor scarp_render PRIVATE PkgConfig::imgui ${CMAKE_DL_LIBS})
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
