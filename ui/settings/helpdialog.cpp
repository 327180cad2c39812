#include "ui/settings/helpdialog.h"

#include "core/api/hostmanager.h"
#include "core/base/workerpool.h"
#include "ui/widgets/labels.h"

#include <QAction>
#include <QCoreApplication>
#include <QFileInfo>
#include <QGridLayout>
#include <QScrollArea>
#include <QShortcut>

namespace patchbay {

namespace {

struct ShortcutRow
{
    QString title;
    QList<QKeySequence> keys;

    bool operator==(const ShortcutRow &) const = default;
};

QLayout *shortcutGroup(const QString &heading, const QList<ShortcutRow> &rows)
{
    auto *grid = new QGridLayout;
    grid->setVerticalSpacing(space::tiny);
    grid->setColumnStretch(0, 1);
    for (int line = 0; const ShortcutRow &shortcut : rows) {
        QStringList keys;
        for (const QKeySequence &key : shortcut.keys)
            keys.append(key.toString(QKeySequence::NativeText));
        grid->addWidget(plainLabel(shortcut.title), line, 0);
        grid->addWidget(plainLabel(keys.join(" / "), fonts::fixed()), line++, 1, Qt::AlignRight);
    }
    return column({mutedLabel(heading), grid}, space::tiny);
}

/// Empty if it is not installed. Blocks.
QString installedManual()
{
    return QFileInfo(QCoreApplication::applicationDirPath() + "/" PATCHBAY_DOCS_FROM_PROGRAM "/docs/README.md")
        .canonicalFilePath();
}

} // namespace

HelpDialog::HelpDialog(const QWidget &view, HostManager &hostManager, QWidget *window)
    : Dialog("helpDialog", tr("Help"), window)
{
    QWidget *columns = widgetWith(
        row({Wide{widgetWith(firstSteps())}, divider(Qt::Vertical), Wide{widgetWith(shortcutList(view, *window))}},
            space::page, {space::page, space::page, space::page, space::page}));
    QScrollArea *area = scroller(columns);
    area->setAccessibleName(tr("Help and shortcuts"));
    area->setFocusPolicy(Qt::TabFocus); // So that the arrow keys scroll it.
    auto *problem = new ToneLabel(Tone::Error, fonts::secondary());
    QPushButton *manual = pushButton("openManual", tr("Open the manual"));
    QPushButton *close = pushButton("cancel", tr("Close"));
    setLayout(column({Wide{area}, divider(),
                      column({problem, row({manual, Stretch(), close})}, space::control,
                             {space::page, space::medium, space::page, space::medium})},
                     0));
    manual->hide();
    close->setDefault(true);
    area->setFocus();
    resize(QSize(820, 760).boundedTo(window->size() - QSize(2 * space::page, 2 * space::page)));

    connect(close, &QPushButton::clicked, this, &QDialog::reject);
    runInPool(this, installedManual, [this, &hostManager, manual, problem](const QString &path) {
        manual->setVisible(!path.isEmpty());
        connect(manual, &QPushButton::clicked, this, [this, &hostManager, problem, path] {
            hostManager.openPath(path, this,
                                 [problem](const Error &error) { problem->setMessage(error.message.toString()); });
        });
    });
}

QLayout *HelpDialog::firstSteps()
{
    const auto step = [](const QString &title, const QString &text) {
        return column({paragraph(plainLabel(title, fonts::strong())), paragraph(plainLabel(text))}, space::tiny);
    };
    return column(
        {plainLabel(tr("Getting started"), fonts::heading()),
         step(tr("Add a server"), tr("Pick one in the Catalog. Or use Add server or Import on the Servers page.")),
         step(tr("Choose its tools"),
              tr("Select the server, and uncheck the tools that you do not need. Fewer tools use fewer tokens.")),
         step(
             tr("Connect an agent"),
             tr("On the Agents page, connect an agent and choose which servers it may use. Hermes reads the same config, and needs no setup.")),
         step(
             tr("Find out what went wrong"),
             tr("A failing server shows the cause in its row. Diagnostics checks the whole config. Each status is that of Patchbay’s own connection, not of Hermes’.")),
         step(tr("Undo a change"),
              tr("History lists your changes to the config. You can undo and redo them, even after a restart.")),
         Stretch()},
        space::section);
}

QLayout *HelpDialog::shortcutList(const QWidget &view, const QWidget &window)
{
    QList<ShortcutRow> pages;
    QList<ShortcutRow> commands;
    // Tables handle these keys themselves.
    QList<ShortcutRow> inLists{{tr("Toggle the switch or checkbox"), {Qt::Key_Space}},
                               {tr("Open the details"), {Qt::Key_Return}},
                               {tr("Clear the search"), {Qt::Key_Escape}}};
    for (const QShortcut *shortcut : view.findChildren<QShortcut *>()) {
        if (!shortcut->whatsThis().isEmpty())
            commands.append({shortcut->whatsThis(), shortcut->keys()});
    }
    for (const QAction *action : view.findChildren<QAction *>() + window.actions()) {
        const bool needsFocus = action->shortcutContext() == Qt::WidgetShortcut;
        QList<ShortcutRow> &group = action->actionGroup() ? pages : needsFocus ? inLists : commands;
        const ShortcutRow shortcut{action->iconText().remove(u'…'), action->shortcuts()};
        if (!shortcut.title.isEmpty() && !shortcut.keys.isEmpty() && !group.contains(shortcut))
            group.append(shortcut);
    }
    return column({plainLabel(tr("Keyboard shortcuts"), fonts::heading()), shortcutGroup(tr("Commands"), commands),
                   shortcutGroup(tr("Pages"), pages), shortcutGroup(tr("In a list"), inLists), Stretch()},
                  space::medium);
}

} // namespace patchbay
