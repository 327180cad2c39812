patchbay_library(ui
    SOURCES
        form/namedvalueseditor.cpp form/namedvalueseditor.h
        form/serverdialog.cpp form/serverdialog.h
        form/serverform.cpp form/serverform.h
        hosts/hostdialog.cpp hosts/hostdialog.h
        hosts/hostmenu.cpp hosts/hostmenu.h
        hosts/relaydialog.cpp hosts/relaydialog.h
        hosts/sshquestiondialog.cpp hosts/sshquestiondialog.h
        logs/logstab.cpp logs/logstab.h
        overview/factlist.cpp overview/factlist.h
        overview/overviewtab.cpp overview/overviewtab.h
        overview/probeview.cpp overview/probeview.h
        overview/signinfacts.cpp overview/signinfacts.h
        servers/detailpane.cpp servers/detailpane.h
        servers/serveractions.cpp servers/serveractions.h
        servers/serverdelegate.cpp servers/serverdelegate.h
        servers/serverspage.cpp servers/serverspage.h
        shell/hostcard.cpp shell/hostcard.h
        shell/hostview.cpp shell/hostview.h
        shell/linkbanner.cpp shell/linkbanner.h
        shell/mainwindow.cpp shell/mainwindow.h
        shell/page.h
        shell/sidebar.cpp shell/sidebar.h
        shell/toast.cpp shell/toast.h
        signin/clientform.cpp signin/clientform.h
        signin/promptview.cpp signin/promptview.h
        signin/signinactions.cpp signin/signinactions.h
        signin/signintab.cpp signin/signintab.h
        theme/colors.cpp theme/colors.h
        theme/flatstyle.cpp theme/flatstyle.h
        theme/metrics.cpp theme/metrics.h
        theme/painting.cpp theme/painting.h
        theme/theme.cpp theme/theme.h
        tools/alltoolspage.cpp tools/alltoolspage.h
        tools/rulebar.cpp tools/rulebar.h
        tools/rulechip.cpp tools/rulechip.h
        tools/toolbrowser.cpp tools/toolbrowser.h
        tools/tooldelegate.cpp tools/tooldelegate.h
        tools/toolinspector.cpp tools/toolinspector.h
        tools/toolstab.cpp tools/toolstab.h
        widgets/banner.cpp widgets/banner.h
        widgets/controls.cpp widgets/controls.h
        widgets/dialog.cpp widgets/dialog.h
        widgets/elidedlabel.cpp widgets/elidedlabel.h
        widgets/emptystate.cpp widgets/emptystate.h
        widgets/flowlayout.cpp widgets/flowlayout.h
        widgets/question.cpp widgets/question.h
        widgets/rowdelegate.cpp widgets/rowdelegate.h
        widgets/stepmark.cpp widgets/stepmark.h
        widgets/switchbutton.cpp widgets/switchbutton.h
        widgets/tableview.cpp widgets/tableview.h
        widgets/taborder.cpp widgets/taborder.h
        widgets/tonelabel.cpp widgets/tonelabel.h
    PUBLIC patchbay_models patchbay_resources Qt6::Widgets
    PRIVATE Qt6::Svg
    PRECOMPILE <QtWidgets>
)
