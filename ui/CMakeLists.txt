patchbay_library(ui WIDGETS
    SOURCES
        activity/activitychart.cpp activity/activitychart.h
        activity/activitypage.cpp activity/activitypage.h
        agents/agentspage.cpp agents/agentspage.h
        agents/setuppane.cpp agents/setuppane.h
        diagnostics/diagnosticspage.cpp diagnostics/diagnosticspage.h
        diagnostics/oneclickfix.cpp diagnostics/oneclickfix.h
        edits/editspage.cpp edits/editspage.h
        form/namedvalueseditor.cpp form/namedvalueseditor.h
        form/serverdialog.cpp form/serverdialog.h
        form/serverform.cpp form/serverform.h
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
        servers/detailpane.cpp servers/detailpane.h
        servers/serveractions.cpp servers/serveractions.h
        servers/serverdelegate.cpp servers/serverdelegate.h
        servers/serverspage.cpp servers/serverspage.h
        shell/hostview.cpp shell/hostview.h
        shell/linkbanner.cpp shell/linkbanner.h
        shell/mainwindow.cpp shell/mainwindow.h
        shell/sidebar.cpp shell/sidebar.h
        shell/toast.cpp shell/toast.h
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
        tools/rulebar.cpp tools/rulebar.h
        tools/toolbrowser.cpp tools/toolbrowser.h
        tools/tooldelegate.cpp tools/tooldelegate.h
        tools/toolinspector.cpp tools/toolinspector.h
        tools/toolstab.cpp tools/toolstab.h
        traffic/traffictab.cpp traffic/traffictab.h
        widgets/banner.cpp widgets/banner.h
        widgets/controls.cpp widgets/controls.h
        widgets/dialogs.cpp widgets/dialogs.h
        widgets/emptystate.cpp widgets/emptystate.h
        widgets/labels.cpp widgets/labels.h
        widgets/layouts.cpp widgets/layouts.h
        widgets/page.h
        widgets/rowdelegate.cpp widgets/rowdelegate.h
        widgets/tableview.cpp widgets/tableview.h
    PUBLIC patchbay_models patchbay_resources Qt6::Widgets
    PRIVATE patchbay_import Qt6::Svg
)
