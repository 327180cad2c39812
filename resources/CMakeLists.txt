add_library(patchbay_resources STATIC)
target_link_libraries(patchbay_resources PRIVATE Qt6::Core)

qt_add_resources(patchbay_resources icons PREFIX /
    FILES
        icons/activity.svg icons/agents.svg icons/catalog.svg
        icons/alert.svg icons/check.svg icons/chevron-down.svg icons/chevron-right.svg icons/chevron-up.svg
        icons/clock.svg icons/close.svg icons/diagnostics.svg icons/history.svg icons/info.svg icons/key.svg icons/log.svg
        icons/menu.svg icons/more.svg icons/compact.svg icons/reload.svg icons/patchbay.svg icons/power.svg icons/search.svg
        icons/servers.svg icons/settings.svg icons/tools.svg
)

# i18n/update.sh brings both files up to date with the source. English has only its plural forms.
qt_add_translation(translations i18n/patchbay_en.ts i18n/patchbay_zh_CN.ts OPTIONS -silent)
qt_add_resources(patchbay_resources translations PREFIX /i18n BASE "${CMAKE_CURRENT_BINARY_DIR}" FILES ${translations})
