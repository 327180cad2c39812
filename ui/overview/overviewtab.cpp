#include "ui/overview/overviewtab.h"

#include "core/config/toolnames.h"
#include "models/servertablemodel.h"
#include "models/wording.h"
#include "ui/overview/probeview.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/controls.h"

#include <QFormLayout>

namespace patchbay {

OverviewTab::OverviewTab(ServerStore &store)
    : m_store(store)
    , m_problems(new Banner("entryProblems"))
    , m_facts(new QFormLayout)
    , m_probeHint(paragraph(
          mutedLabel(tr("Probe makes a fresh connection, times each step, and stops at the one that fails."))))
    , m_probe(new ProbeView(store.host()))
{
    setObjectName("overview");
    setAccessibleName(tr("Overview"));
    setFrameShape(NoFrame);
    setWidgetResizable(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_facts->setHorizontalSpacing(space::section);
    m_facts->setLabelAlignment(Qt::AlignLeft);
    QLabel *ownConnection = paragraph(
        mutedLabel(tr("This is Patchbay’s own connection. Hermes makes its own, which the panel does not see.")));
    QWidget *facts = widgetWith(
        column({plainLabel(tr("Server"), fonts::strong()), m_facts, ownConnection, Stretch()}, space::medium));
    QWidget *probing =
        widgetWith(column({plainLabel(tr("Probe"), fonts::strong()), m_probeHint, m_probe, Stretch()}, space::medium));
    setWidget(widgetWith(column({m_problems, row({Wide{facts}, Wide{probing}}, space::page)}, space::section,
                                {space::page, space::section, space::page, space::section})));
    for (QWidget *half : {facts, probing})
        half->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    connect(&store, &ServerStore::serverChanged, this, [this](const QString &name) {
        if (name == m_server)
            refresh();
    });
}

void OverviewTab::showServer(const QString &name)
{
    m_server = name;
    m_probe->clear();
    m_probeHint->show();
    refresh();
}

void OverviewTab::probe()
{
    m_probeHint->hide();
    m_probe->run(ProbeServer{m_server});
}

void OverviewTab::refresh()
{
    const ServerView *view = m_store.find(m_server);
    if (!view)
        return;
    const ServerStatus &status = view->status;
    const ServerIdentity &identity = status.identity;
    QStringList remarks = ServerTableModel::warnings(status);
    const Tone tone = remarks.isEmpty() ? Tone::Neutral : Tone::Attention;
    for (const Problem &problem : status.problems) {
        if (problem.severity != Problem::Severity::Warning
            && (!status.error || problem.message() != status.error->message))
            remarks.append(problem.message().toString());
    }
    m_problems->setMessage(tone, remarks.join(u'\n'));

    const auto count = [](const std::optional<qsizetype> &number) {
        return number ? Wording::number(*number) : QString();
    };
    const bool local = status.transport == TransportKind::Stdio;
    const QString toolset = view->totals.registered > 0 ? toolsetName(status.name)
                            : status.tools.isKnown()    ? tr("None: no tool is exposed")
                                                        : QString();
    showFact("serverName", tr("Name"), identity.name, fonts::body());
    showFact("serverVersion", tr("Version"), identity.version, fonts::body());
    showFact("revision", tr("MCP revision"), identity.revision, fonts::body());
    showFact("transport", tr("Transport"), Wording::transport(status.transport), fonts::body());
    showFact("capabilities", tr("Capabilities"), identity.capabilities.join(", "), fonts::body());
    showFact("resources", tr("Resources"), count(status.resources), fonts::body());
    showFact("prompts", tr("Prompts"), count(status.prompts), fonts::body());
    showFact("toolset", tr("Toolset"), toolset, view->totals.registered > 0 ? fonts::fixed() : fonts::body());
    showFact("target", tr("Target"), status.target, fonts::fixed());
    showFact("workingDirectory", tr("Working directory"), local ? status.workingDirectory : QString(), fonts::fixed());
    showFact("line", tr("Entry"), tr("config.yaml, line %1").arg(status.line), fonts::body());
}

void OverviewTab::showFact(const QString &name, const QString &title, const QString &value, const QFont &font)
{
    QLabel *&label = m_values[name];
    if (!label) {
        label = paragraph(plainLabel());
        label->setObjectName(name);
        QLabel *caption = mutedLabel(title);
        caption->setFont(fonts::body());
        m_facts->addRow(caption, label);
    }
    label->setFont(font);
    label->setText(value);
    m_facts->setRowVisible(label, !value.isEmpty());
}

} // namespace patchbay
