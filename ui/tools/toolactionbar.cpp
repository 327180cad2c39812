#include "ui/tools/toolactionbar.h"

#include "ui/widgets/controls.h"

#include <QPushButton>

namespace patchbay {

ToolActionBar::ToolActionBar(ServerStore &store)
    : m_accept(pushButton("acceptTool", tr("Accept")))
    , m_hide(pushButton("hideTool", tr("Hide the tool")))
{
    QPushButton *run = pushButton("runTool", tr("Run…"));
    setLayout(column({divider(), row({m_accept, m_hide, run, Stretch()}, space::control,
                                     {space::section, space::control, space::section, space::control})},
                     0));
    hide();
    connect(run, &QPushButton::clicked, this, [this, &store] { openRunDialog(store.host()); });
    connect(m_accept, &QPushButton::clicked, this,
            [this, &store] { store.accept({m_server, {m_tool.name}, m_revision}); });
    connect(m_hide, &QPushButton::clicked, this,
            [this, &store] { store.changeFilter(m_server, {FilterChange::Action::Hide, {m_tool.name}}); });
}

void ToolActionBar::offerFor(const QString &server, const std::optional<Tool> &tool, quint64 revision)
{
    m_server = server;
    m_tool = tool.value_or(Tool());
    m_revision = revision;
    for (QPushButton *button : {m_accept, m_hide})
        button->setVisible(m_tool.review != ToolReview::Approved);
    setVisible(tool.has_value());
}

void ToolActionBar::openRunDialog(Host &host)
{
    constexpr qsizetype mostRemembered = 100;
    auto *dialog = new RunDialog(host, m_server, m_tool, m_recent, this);
    connect(dialog, &RunDialog::started, this,
            [this](const PastRun &run) { m_recent = QList{run} + m_recent.mid(0, mostRemembered - 1); });
    dialog->show();
}

} // namespace patchbay
