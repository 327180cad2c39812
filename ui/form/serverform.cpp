#include "ui/form/serverform.h"

#include "core/import/commandsnippet.h"
#include "ui/form/namedvalueseditor.h"
#include "ui/theme/flatstyle.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/layouts.h"

#include <QComboBox>
#include <QPlainTextEdit>
#include <QRegularExpression>

namespace patchbay {
namespace {
const QString authorization = QStringLiteral("Authorization");
const QString bearerPrefix = QStringLiteral("Bearer ");
} // namespace

ServerForm::ServerForm()
    : m_layout(column({}, space::medium))
    , m_name(lineEdit("formName", tr("A short name, such as github")))
    , m_transport(new QComboBox)
    , m_command(lineEdit("formCommand", tr("npx, uvx, a path, or a whole command line")))
    , m_arguments(new QPlainTextEdit)
    , m_workingDirectory(lineEdit("formWorkingDirectory", tr("Your home folder")))
    , m_environment(new NamedValuesEditor("formEnvironment", tr("Add variable")))
    , m_url(lineEdit("formUrl", tr("https://example.com/mcp")))
    , m_token(lineEdit("formToken", tr("Optional")))
    , m_headers(new NamedValuesEditor("formHeaders", tr("Add header")))
    , m_callTimeout(lineEdit("formCallTimeout", tr("120")))
    , m_connectTimeout(lineEdit("formConnectTimeout", tr("60")))
{
    setLayout(m_layout);
    m_transport->setObjectName("formTransport");
    m_transport->addItems(
        {tr("A local program (stdio)"), tr("A URL (Streamable HTTP)"), tr("A URL (the older HTTP+SSE)")});
    m_arguments->setObjectName("formArguments");
    m_arguments->setPlaceholderText(tr("One to a line, without quotes"));
    m_arguments->setTabChangesFocus(true);
    m_arguments->setFont(fonts::fixed());
    m_arguments->setFixedHeight(3 * metrics::controlHeight());
    m_arguments->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    m_callTimeout->setAccessibleName(tr("Seconds for a call"));
    m_connectTimeout->setAccessibleName(tr("Seconds to connect"));
    m_callTimeout->setFixedWidth(80);
    m_connectTimeout->setFixedWidth(80);

    addRow(tr("&Name"), m_name, {DraftField::Name});
    addRow(tr("&Type"), m_transport);
    m_localRows = {addRow(tr("&Command"), m_command, {DraftField::Command}), addRow(tr("&Arguments"), m_arguments),
                   addRow(tr("&Working directory"), m_workingDirectory),
                   addRow(tr("&Environment"), m_environment, {DraftField::Environment})};
    m_remoteRows = {addRow(tr("&URL"), m_url, {DraftField::Url}), addRow(tr("&Bearer token"), m_token),
                    addRow(tr("&Headers"), m_headers, {DraftField::Headers})};
    QWidget *timeouts = widgetWith(row(
        {m_connectTimeout, mutedLabel(tr("s to connect")), m_callTimeout, mutedLabel(tr("s for a call")), Stretch()}));
    addRow(tr("Time limits"), timeouts, {DraftField::ConnectTimeout, DraftField::CallTimeout});
    m_checked[DraftField::ConnectTimeout].editor = m_connectTimeout;
    m_checked[DraftField::CallTimeout].editor = m_callTimeout;

    for (const auto &[field, checked] : std::as_const(m_checked).asKeyValueRange()) {
        if (const auto *edit = qobject_cast<QLineEdit *>(checked.editor)) {
            connect(edit, &QLineEdit::editingFinished, this, [this, edit, visited = field] {
                if (edit->isModified())
                    m_visited.insert(visited);
                showErrors();
            });
        }
    }
    connect(m_token, &QLineEdit::textChanged, this, &ServerForm::maskToken);
    connect(m_command, &QLineEdit::editingFinished, this, &ServerForm::splitPastedCommand);
    connect(m_transport, &QComboBox::currentIndexChanged, this, &ServerForm::showRowsOfTransport);
    connect(m_arguments, &QPlainTextEdit::textChanged, this, &ServerForm::onEdited);
    connect(m_environment, &NamedValuesEditor::changed, this, &ServerForm::onEdited);
    connect(m_headers, &NamedValuesEditor::changed, this, &ServerForm::onEdited);
    setRevealed(false);
    showRowsOfTransport();
}

QLineEdit *ServerForm::lineEdit(const QString &name, const QString &placeholder)
{
    QLineEdit *edit = textField(name, placeholder);
    connect(edit, &QLineEdit::textChanged, this, &ServerForm::onEdited);
    return edit;
}

QWidget *ServerForm::addRow(const QString &title, QWidget *editor, const QList<DraftField> &fields)
{
    QBoxLayout *stack = column({editor}, space::tiny);
    for (const DraftField field : fields) {
        auto *fault = new ToneLabel(Tone::Error, fonts::secondary());
        fault->setObjectName(editor->objectName() + "Fault");
        stack->addWidget(fault);
        m_checked.insert(field, {editor, fault});
    }
    QLabel *label = plainLabel(title);
    label->setBuddy(editor);
    // Only a sibling takes its name from its label.
    editor->setAccessibleName(QString(title).remove(QRegularExpression(R"(\(&.\)|&)")));
    label->setFixedSize(9 * fontMetrics().height(), metrics::controlHeight());
    QWidget *holder = widgetWith(row({label, Wide{widgetWith(stack)}}, space::section));
    holder->layout()->setAlignment(label, Qt::AlignTop);
    m_layout->addWidget(holder);
    return holder;
}

EntryDraft ServerForm::draft() const
{
    EntryDraft draft{m_name->text().trimmed(), TransportKind(m_transport->currentIndex())};
    if (draft.transport == TransportKind::Stdio) {
        const QString arguments = m_arguments->toPlainText();
        draft.command = m_command->text().trimmed();
        draft.arguments =
            arguments == m_loadedArguments.join(u'\n') ? m_loadedArguments : arguments.split(u'\n', Qt::SkipEmptyParts);
        draft.workingDirectory = m_workingDirectory->text().trimmed();
        draft.environment = m_environment->values();
    } else {
        draft.url = m_url->text().trimmed();
        if (const QString token = m_token->text().trimmed(); !token.isEmpty())
            draft.headers.append({authorization, token.startsWith(bearerPrefix) ? token : bearerPrefix + token});
        draft.headers += m_headers->values();
    }
    draft.callTimeout = m_callTimeout->text().trimmed();
    draft.connectTimeout = m_connectTimeout->text().trimmed();
    return draft;
}

void ServerForm::setDraft(const EntryDraft &draft)
{
    NamedValues headers = draft.headers;
    const auto bearer = std::ranges::find_if(std::as_const(headers), [](const auto &header) {
        return header.first == authorization && header.second.startsWith(bearerPrefix);
    });
    m_token->setText(bearer == headers.cend() ? QString() : bearer->second.sliced(bearerPrefix.size()));
    if (bearer != headers.cend())
        headers.erase(bearer);
    m_headers->setValues(headers);
    m_name->setText(draft.name);
    m_transport->setCurrentIndex(int(draft.transport));
    m_command->setText(draft.command);
    m_loadedArguments = draft.arguments;
    m_arguments->setPlainText(draft.arguments.join(u'\n'));
    m_workingDirectory->setText(draft.workingDirectory);
    m_environment->setValues(draft.environment);
    m_url->setText(draft.url);
    m_callTimeout->setText(draft.callTimeout);
    m_connectTimeout->setText(draft.connectTimeout);
}

void ServerForm::setRevealed(bool revealed)
{
    m_environment->setRevealed(revealed);
    m_headers->setRevealed(revealed);
    m_isRevealed = revealed;
    maskToken();
}

void ServerForm::maskToken()
{
    m_token->setEchoMode(m_isRevealed || m_token->text().startsWith("${") ? QLineEdit::Normal : QLineEdit::Password);
}

void ServerForm::focusName()
{
    m_name->setFocus();
}

bool ServerForm::validate()
{
    splitPastedCommand();
    const QList<DraftField> all = m_checked.keys();
    m_visited = {all.begin(), all.end()};
    showErrors();
    const QMap<DraftField, Message> faults = validateDraft(draft(), m_takenNames);
    if (!faults.isEmpty())
        m_checked[faults.firstKey()].editor->setFocus();
    return faults.isEmpty();
}

void ServerForm::onEdited()
{
    showErrors();
    emit changed();
}

void ServerForm::showErrors()
{
    const QMap<DraftField, Message> faults = validateDraft(draft(), m_takenNames);
    for (const auto &[field, checked] : std::as_const(m_checked).asKeyValueRange()) {
        const QString fault = m_visited.contains(field) ? faults.value(field).toString() : QString();
        checked.fault->setMessage(fault);
        checked.editor->setAccessibleDescription(fault);
        FlatStyle::setInvalid(checked.editor, !fault.isEmpty());
    }
}

void ServerForm::showRowsOfTransport()
{
    const bool local = TransportKind(m_transport->currentIndex()) == TransportKind::Stdio;
    for (QWidget *holder : m_localRows + m_remoteRows)
        holder->setVisible(m_localRows.contains(holder) == local);
    onEdited();
}

/// A README gives one line, and no shell will split it. A path with spaces in it is left alone.
void ServerForm::splitPastedCommand()
{
    const Result<QStringList> split = shellWords(m_command->text());
    QStringList words = split ? *split : QStringList();
    const bool mayBePath = isPath(m_command->text().section(u' ', 0, 0)) && !words.value(1).startsWith(u'-')
                           && !words.value(1).startsWith(u'/');
    if (words.size() < 2 || mayBePath || !m_arguments->toPlainText().isEmpty())
        return;
    m_command->setText(words.takeFirst());
    m_arguments->setPlainText(words.join(u'\n'));
}

} // namespace patchbay
