#include "ui/tools/toolinspector.h"

#include "core/base/text.h"
#include "models/common/format.h"
#include "ui/run/rundialog.h"
#include "ui/theme/colors.h"
#include "ui/theme/metrics.h"
#include "ui/tools/overridedialog.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/layouts.h"
#include "ui/widgets/linkbutton.h"

#include <QEvent>
#include <QPushButton>
#include <QTextBlock>

namespace patchbay {

ToolInspector::ToolInspector(ServerStore &store)
    : m_store(store)
    , m_host(store.host())
{
    setObjectName("toolInspector");
    setAccessibleName(tr("Tool details"));
    setReadOnly(true);
    setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    setTabChangesFocus(true);
    setUndoRedoEnabled(false);
    setFrameShape(NoFrame);
    viewport()->setBackgroundRole(QPalette::Window);
    document()->setDocumentMargin(space::section);
    connect(&m_host, &Host::configChanged, this, [this] {
        if (m_tool && m_host.config().agents.overrideOf(m_override.server, m_tool->name) != m_override)
            compose();
    });
    compose();
}

void ToolInspector::showTool(const QString &server, const std::optional<Tool> &tool, const QString &decision)
{
    const ServerStatus *status = m_host.server(server);
    QStringList subject;
    if (tool && status)
        subject = {server, tool->name, QString::number(status->tools.revision)};
    const bool isNewDecision = std::exchange(m_decision, decision) != decision;
    if (std::exchange(m_subject, subject) == subject) {
        if (isNewDecision && !m_decisionPlace.isNull())
            showDecision();
        return;
    }

    delete m_request;
    m_decisionPlace = {};
    emit shown(server, std::nullopt, 0);
    if (subject.isEmpty()) {
        m_tool.reset();
        compose();
        return;
    }
    m_request =
        m_host.send(DescribeTool{server, tool->name}, this,
                    [this, server, tool, revision = status->tools.revision](const Result<ToolDetails> &details) {
                        m_tool = tool;
                        m_override.server = server;
                        if (!details)
                            m_subject = {server}; // So that it is asked for again.
                        m_details = details ? *details : ToolDetails{{}, details.error().message.toString()};
                        compose();
                        emit shown(server, details ? tool : std::nullopt, revision);
                    });
}

/// Replaces that line alone, so that a checkbox neither scrolls the text nor has the schema laid out again.
void ToolInspector::showDecision()
{
    m_decisionPlace.movePosition(QTextCursor::StartOfBlock);
    m_decisionPlace.movePosition(QTextCursor::EndOfBlock, QTextCursor::KeepAnchor);
    m_decisionPlace.insertText(excerpt(m_decision, 200));
}

void ToolInspector::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::PaletteChange)
        compose();
    QTextEdit::changeEvent(event);
}

void ToolInspector::compose()
{
    const Colors &colors = Colors::of(palette());
    m_decisionPlace = {};
    clear();
    QTextCursor cursor(document());
    const auto append = [&](const QString &text, const QFont &font, const QColor &color) {
        QTextCharFormat format;
        format.setFont(font);
        format.setForeground(color);
        cursor.insertText(QString(text).replace(u'\n', QChar::LineSeparator), format);
    };
    const auto paragraph = [&](int gap, const QString &text, const QFont &font, const QColor &color) {
        if (text.isEmpty())
            return;
        QTextBlockFormat format;
        format.setTopMargin(gap);
        if (!cursor.atStart())
            cursor.insertBlock(format);
        append(text, font, color);
    };
    if (!m_tool) {
        paragraph(0, tr("Select a tool to read its description and schema."), fonts::body(), colors.muted);
        return;
    }

    QFont nameFont = fonts::fixed();
    nameFont.setBold(true);
    cursor.beginEditBlock();
    paragraph(0, m_tool->name.left(500), nameFont, colors.text);
    paragraph(space::tiny, m_details.title, fonts::strong(), colors.text);
    paragraph(space::tiny, tr("%1 · about %L2 tokens").arg(Format::effect(m_tool->effect)).arg(m_tool->tokenCount()),
              fonts::secondary(), colors.muted);
    paragraph(0, excerpt(m_decision, 200), fonts::secondary(), colors.muted);
    m_decisionPlace = QTextCursor(cursor.block());
    paragraph(space::control, m_tool->warning.toString(), fonts::body(), colors[Tone::Attention].text);
    if (m_tool->review != ToolReview::Approved)
        paragraph(space::control,
                  m_tool->review == ToolReview::New ? tr("The server has added this tool.")
                                                    : tr("This tool’s definition has changed since it was approved:"),
                  fonts::strong(), colors[Tone::Attention].text);
    for (const QString &line : m_tool->review == ToolReview::Changed ? m_details.changes : QStringList())
        paragraph(0, line, fonts::fixed(), colors.ofDiffLine(line));
    paragraph(space::control, m_details.description, fonts::body(), colors.text);
    m_override = m_host.config().agents.overrideOf(m_override.server, m_tool->name);
    if (!m_override.isEmpty()) {
        paragraph(space::section, tr("Customized for every agent except Hermes"), fonts::secondary(), colors.muted);
        paragraph(2, m_override.name, fonts::fixed(), colors.text);
        paragraph(2, m_override.description.left(5000), fonts::body(), colors.text);
        for (const auto &[key, json] : std::as_const(m_override.pins))
            paragraph(2, key + " = " + json.left(500), fonts::fixed(), colors.text);
    }
    paragraph(space::section, m_details.parameters.isEmpty() ? QString() : tr("Parameters"), fonts::strong(),
              colors.text);
    for (const ToolDetails::Parameter &parameter : std::as_const(m_details.parameters)) {
        paragraph(space::tiny, parameter.name + u' ', fonts::fixed(), colors.text);
        append(!parameter.required        ? parameter.type
               : parameter.type.isEmpty() ? tr("required")
                                          : tr("%1, required").arg(parameter.type),
               fonts::secondary(), colors.muted);
        paragraph(0, parameter.description, fonts::secondary(), colors.text);
    }
    if (m_store.hasHermes()) {
        paragraph(space::section, tr("Name in Hermes"), fonts::strong(), colors.text);
        paragraph(2, m_tool->registeredName, fonts::fixed(), colors.text);
    }
    paragraph(space::section, tr("Input schema"), fonts::strong(), colors.text);
    for (const QString &line : m_details.schema.split(u'\n'))
        paragraph(0, line, fonts::fixed(), colors.text);
    cursor.endEditBlock();
    moveCursor(QTextCursor::Start);
}

ToolActionBar::ToolActionBar(ServerStore &store)
    : m_host(store.host())
    , m_accept(pushButton("acceptTool", tr("Accept")))
    , m_hide(pushButton("hideTool", tr("Disable")))
    , m_override(new LinkButton("overrideTool", tr("Customize…")))
{
    QPushButton *run = pushButton("runTool", tr("Run…"));
    setLayout(column({divider(), row({m_accept, m_hide, run, m_override, Stretch()}, space::control,
                                     {space::section, space::control, space::section, space::control})},
                     0));
    hide();
    connect(run, &QPushButton::clicked, this, [this, &store] {
        auto *dialog = new RunDialog(store, m_server, m_tool, this);
        dialog->show();
        dialog->activateWindow();
    });
    connect(m_override, &QPushButton::clicked, this,
            [this, &store] { (new OverrideDialog(store, m_server, m_tool.name, this))->open(); });
    connect(m_accept, &QPushButton::clicked, this,
            [this, &store] { store.send(AcceptTools{m_server, {m_tool.name}, m_revision}); });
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
    m_override->setVisible(m_tool.review == ToolReview::Approved && m_host.link().enforcesAccess);
    setVisible(tool.has_value());
}

} // namespace patchbay
