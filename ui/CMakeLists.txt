patchbay_library(ui WIDGETS
    SOURCES
        activity/activitychart.cpp activity/activitychart.h
        activity/activitypage.cpp activity/activitypage.h
        activity/calltable.cpp activity/calltable.h
        agents/accessdelegate.cpp agents/accessdelegate.h
        agents/accesstab.cpp agents/accesstab.h
        agents/agentactivitytab.cpp agents/agentactivitytab.h
        agents/agentdialogs.cpp agents/agentdialogs.h
        agents/agentlist.cpp agents/agentlist.h
        agents/agentpane.cpp agents/agentpane.h
        agents/agentspage.cpp agents/agentspage.h
        agents/connectdialog.cpp agents/connectdialog.h
        agents/connectionbanner.cpp agents/connectionbanner.h
        agents/costsummary.cpp agents/costsummary.h
        agents/offeredtoolstab.cpp agents/offeredtoolstab.h
        agents/rulesdialog.cpp agents/rulesdialog.h
        agents/setuppane.cpp agents/setuppane.h
        catalog/addedview.cpp catalog/addedview.h
        catalog/cardgrid.cpp catalog/cardgrid.h
        catalog/catalogpage.cpp catalog/catalogpage.h
        catalog/entrypane.cpp catalog/entrypane.h
        catalog/folderpicker.cpp catalog/folderpicker.h
        catalog/installform.cpp catalog/installform.h
        catalog/registrydialog.cpp catalog/registrydialog.h
        catalog/runtimeline.cpp catalog/runtimeline.h
        diagnostics/diagnosticspage.cpp diagnostics/diagnosticspage.h
        diagnostics/oneclickfix.cpp diagnostics/oneclickfix.h

        form/draftsaver.cpp form/draftsaver.h
        form/namedvalueseditor.cpp form/namedvalueseditor.h
        form/serverdialog.cpp form/serverdialog.h
        form/serverform.cpp form/serverform.h
        history/historypage.cpp history/historypage.h
        hosts/hostmenu.cpp hosts/hostmenu.h
        hosts/relaydialog.cpp hosts/relaydialog.h
        import/importcard.cpp import/importcard.h
        import/importdialog.cpp import/importdialog.h
        logs/logstab.cpp logs/logstab.h
        overview/overviewtab.cpp overview/overviewtab.h
        overview/probeview.cpp overview/probeview.h
        questions/inputdialog.cpp questions/inputdialog.h
        questions/promptcontroller.cpp questions/promptcontroller.h
        run/argumenteditor.cpp run/argumenteditor.h
        run/resourceprompttab.cpp run/resourceprompttab.h
        run/resultview.cpp run/resultview.h
        run/rundialog.cpp run/rundialog.h
        schema/schemafield.cpp schema/schemafield.h
        secrets/secretspage.cpp secrets/secretspage.h
        secrets/variabledialog.cpp secrets/variabledialog.h
        servers/detailpane.cpp servers/detailpane.h
        servers/removaldialog.cpp servers/removaldialog.h
        servers/serveractions.cpp servers/serveractions.h
        servers/serverdelegate.cpp servers/serverdelegate.h
        servers/serverspage.cpp servers/serverspage.h
        servers/servertable.cpp servers/servertable.h
        settings/appcontext.h
        settings/configfilesection.cpp settings/configfilesection.h
        settings/helpdialog.cpp settings/helpdialog.h
        settings/homesettings.cpp settings/homesettings.h
        settings/profilesection.cpp settings/profilesection.h
        settings/settingsform.cpp settings/settingsform.h
        settings/settingspage.cpp settings/settingspage.h
        serversettings/keyeditor.cpp serversettings/keyeditor.h
        serversettings/keygroup.cpp serversettings/keygroup.h
        serversettings/keyrow.cpp serversettings/keyrow.h
        serversettings/serversettingstab.cpp serversettings/serversettingstab.h
        serversettings/straylist.cpp serversettings/straylist.h
        shell/hostview.cpp shell/hostview.h
        shell/linkbanner.cpp shell/linkbanner.h
        shell/mainwindow.cpp shell/mainwindow.h
        shell/sidebar.cpp shell/sidebar.h
        shell/statusbar.cpp shell/statusbar.h
        shell/tray.cpp shell/tray.h
        signin/clientform.cpp signin/clientform.h
        signin/promptview.cpp signin/promptview.h
        signin/signinactions.cpp signin/signinactions.h
        signin/signintab.cpp signin/signintab.h
        theme/colors.cpp theme/colors.h
        theme/flatstyle.cpp theme/flatstyle.h
        theme/language.cpp theme/language.h
        theme/metrics.cpp theme/metrics.h
        theme/painting.cpp theme/painting.h
        theme/rememberedchoice.h
        theme/theme.cpp theme/theme.h
        tools/alltoolspage.cpp tools/alltoolspage.h
        tools/bulkeditor.cpp tools/bulkeditor.h
        tools/bulkreport.cpp tools/bulkreport.h
        tools/overridedialog.cpp tools/overridedialog.h
        tools/resultsbar.cpp tools/resultsbar.h
        tools/rulebar.cpp tools/rulebar.h
        tools/ruleeditor.cpp tools/ruleeditor.h
        tools/toolbrowser.cpp tools/toolbrowser.h
        tools/tooldelegate.cpp tools/tooldelegate.h
        tools/toolinspector.cpp tools/toolinspector.h
        tools/toolstab.cpp tools/toolstab.h
        traffic/traffictab.cpp traffic/traffictab.h
        welcome/nextstepbanner.cpp welcome/nextstepbanner.h
        welcome/welcomeview.cpp welcome/welcomeview.h
        widgets/banner.cpp widgets/banner.h
        widgets/controls.cpp widgets/controls.h
        widgets/dialogs.cpp widgets/dialogs.h
        widgets/diffview.cpp widgets/diffview.h
        widgets/emptystate.cpp widgets/emptystate.h
        widgets/labels.cpp widgets/labels.h
        widgets/layouts.cpp widgets/layouts.h
        widgets/linkbutton.cpp widgets/linkbutton.h
        widgets/page.h
        widgets/rowdelegate.cpp widgets/rowdelegate.h
        widgets/segmentedcontrol.cpp widgets/segmentedcontrol.h
        widgets/tableview.cpp widgets/tableview.h
    PUBLIC patchbay_models patchbay_resources Qt6::Widgets
    PRIVATE patchbay_import Qt6::Svg
)

file(RELATIVE_PATH docs_from_program "${CMAKE_INSTALL_FULL_BINDIR}" "${CMAKE_INSTALL_PREFIX}/${CMAKE_INSTALL_DOCDIR}")
target_compile_definitions(patchbay_ui PRIVATE PATCHBAY_DOCS_FROM_PROGRAM="${docs_from_program}")
