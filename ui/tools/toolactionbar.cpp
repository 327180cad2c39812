#include "ui/tools/toolactionbar.h"

#include "ui/run/rundialog.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/layouts.h"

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
    connect(run, &QPushButton::clicked, this, [this, &store] {
        auto *dialog = new RunDialog(store, m_server, m_tool, this);
        dialog->show();
        dialog->activateWindow();
    });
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

} // namespace patchbay
