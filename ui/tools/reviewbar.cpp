#include "ui/tools/reviewbar.h"

#include "ui/widgets/controls.h"

#include <QBoxLayout>
#include <QPushButton>

namespace patchbay {

ReviewBar::ReviewBar(ServerStore &store)
{
    QPushButton *accept = pushButton("acceptTool", tr("Accept"));
    QPushButton *hideTool = pushButton("hideTool", tr("Hide the tool"));
    setLayout(column({divider(), row({accept, hideTool, Stretch()}, space::control,
                                     {space::section, space::control, space::section, space::control})},
                     0));
    hide();
    connect(accept, &QPushButton::clicked, this, [this, &store] { store.accept(m_subject); });
    connect(hideTool, &QPushButton::clicked, this,
            [this, &store] { store.changeFilter(m_subject.server, {FilterChange::Action::Hide, m_subject.tools}); });
}

void ReviewBar::offerFor(const QString &server, const std::optional<Tool> &tool, quint64 revision)
{
    m_subject = {server, {tool ? tool->name : QString()}, revision};
    setVisible(tool && tool->review != ToolReview::Approved);
}

} // namespace patchbay
