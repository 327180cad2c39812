add_library(patchbay_resources STATIC)
target_link_libraries(patchbay_resources PRIVATE Qt6::Core)

# The icons are rendered here, so that no download has to bring Qt SVG. Each size that is painted divides this one, or
# is small enough to be averaged from it.
find_program(PATCHBAY_RSVG_CONVERT rsvg-convert REQUIRED)
file(MAKE_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}/icons")
foreach(name
        activity agents alert catalog check chevron-down chevron-right chevron-up clock close compact diagnostics history
        info key log more patchbay power reload search servers settings tools)
    set(icon "${CMAKE_CURRENT_BINARY_DIR}/icons/${name}.png")
    add_custom_command(OUTPUT "${icon}" DEPENDS icons/${name}.svg VERBATIM
        COMMAND "${PATCHBAY_RSVG_CONVERT}" --width 192 --output "${icon}" "${CMAKE_CURRENT_SOURCE_DIR}/icons/${name}.svg")
    list(APPEND icons "${icon}")
endforeach()
qt_add_resources(patchbay_resources icons PREFIX / BASE "${CMAKE_CURRENT_BINARY_DIR}" FILES ${icons})

# i18n/update.sh brings both files up to date with the source. English has only its plural forms.
qt_add_translation(translations i18n/patchbay_en.ts i18n/patchbay_zh_CN.ts OPTIONS -silent)
qt_add_resources(patchbay_resources translations PREFIX /i18n BASE "${CMAKE_CURRENT_BINARY_DIR}" FILES ${translations})
