#include "ui/form/serverform.h"

#include "core/base/text.h"
#include "core/catalog/addedservers.h"
#include "core/import/commandsnippet.h"
#include "core/import/suggestedname.h"
#include "ui/form/namedvalueseditor.h"
#include "ui/theme/flatstyle.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/layouts.h"
#include "ui/widgets/linkbutton.h"
#include "ui/widgets/pathpicker.h"

#include <QComboBox>
#include <QDir>
#include <QPlainTextEdit>
#include <QRegularExpression>

namespace patchbay {
namespace {
const QString authorization = QStringLiteral("Authorization");
const QString bearerPrefix = QStringLiteral("Bearer ");

bool namesFolder(const Message &message, const QString &folder)
{
    return !message.arguments().empty()
           && QDir::cleanPath(message.arguments().front().text()) == QDir::cleanPath(folder);
}

struct EndpointGuess
{
    QString url;
    QString path;
    TransportKind transport;
};

/// Servers are usually at /mcp, and those with the older transport at /sse.
EndpointGuess otherEndpointOf(const EntryDraft &draft)
{
    static const QRegularExpression parts(R"(^([^?#]*?)(?:/(mcp|sse))?/*([?#].*)?$)");
    const QRegularExpressionMatch url = parts.match(draft.url);
    const bool triesSse = url.hasCaptured(2) ? url.captured(2) == "mcp" : draft.transport == TransportKind::Sse;
    const QString path = triesSse ? "/sse" : "/mcp";
    return {url.captured(1) + path + url.captured(3), path, triesSse ? TransportKind::Sse : TransportKind::Http};
}
} // namespace

ServerForm::ServerForm(Host &host)
    : m_layout(column({}, space::medium))
    , m_name(lineEdit("formName", tr("A short name, such as github")))
    , m_transport(new QComboBox)
    , m_command(lineEdit("formCommand", tr("npx, uvx, a path, or a full command line")))
    , m_arguments(new QPlainTextEdit)
    , m_workingDirectory(lineEdit("formWorkingDirectory", tr("Your home folder")))
    , m_environment(new NamedValuesEditor("formEnvironment", tr("Add variable")))
    , m_url(lineEdit("formUrl", tr("https://example.com/mcp")))
    , m_urlFix(new LinkButton("formUrlFix", {}))
    , m_token(lineEdit("formToken", tr("Optional")))
    , m_headers(new NamedValuesEditor("formHeaders", tr("Add header")))
    , m_callTimeout(lineEdit("formCallTimeout", tr("120")))
    , m_connectTimeout(lineEdit("formConnectTimeout", tr("60")))
{
    setLayout(m_layout);
    m_transport->setObjectName("formTransport");
    m_transport->addItems({tr("Local command (stdio)"), tr("URL (Streamable HTTP)"), tr("URL (legacy SSE)")});
    m_arguments->setObjectName("formArguments");
    m_arguments->setPlaceholderText(tr("One per line, without quotes"));
    m_arguments->setTabChangesFocus(true);
    m_arguments->setFont(fonts::fixed());
    m_arguments->setFixedHeight(3 * metrics::controlHeight());
    m_arguments->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    m_callTimeout->setFixedWidth(80);
    m_connectTimeout->setFixedWidth(80);
    QPushButton *browseCommand = browseButton("formBrowseCommand", tr("Browse for the command"));
    QPushButton *browseFolder = browseButton("formBrowseFolder", tr("Browse for the working directory"));

    addRow(tr("&Name"), m_name, {DraftField::Name});
    addRow(tr("&Type"), m_transport);
    m_localRows = {addRow(tr("&Command"), m_command, {DraftField::Command}, browseCommand),
                   addRow(tr("&Arguments"), m_arguments),
                   addRow(tr("&Working directory"), m_workingDirectory, {}, browseFolder),
                   addRow(tr("&Environment"), m_environment, {DraftField::Environment})};
    m_remoteRows = {addRow(tr("&URL"), m_url, {DraftField::Url}, m_urlFix), addRow(tr("&Bearer token"), m_token),
                    addRow(tr("&Headers"), m_headers, {DraftField::Headers})};
    addRow(tr("Connection timeout"), m_connectTimeout, {DraftField::ConnectTimeout}, mutedLabel(tr("seconds")));
    addRow(tr("Call timeout"), m_callTimeout, {DraftField::CallTimeout}, mutedLabel(tr("seconds")));
    m_urlFix->hide();

    connect(browseCommand, &QPushButton::clicked, this, [this, &host] {
        const QString command = m_command->text().trimmed();
        pickFile(host, this, command.contains(u' ') ? QString() : command.section(u'/', 0, -2),
                 [this](const QString &file) { m_command->setText(file); });
    });
    connect(browseFolder, &QPushButton::clicked, this, [this, &host] {
        pickFolder(host, this, m_workingDirectory->text().trimmed(),
                   [this](const QString &folder) { m_workingDirectory->setText(folder); });
    });
    connect(m_url, &QLineEdit::textEdited, m_urlFix, &QWidget::hide);
    connect(m_urlFix, &QPushButton::clicked, this, [this] {
        const EndpointGuess guess = otherEndpointOf(draft());
        m_url->setText(guess.url);
        m_transport->setCurrentIndex(int(guess.transport));
        m_url->setFocus();
        m_urlFix->hide();
    });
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

QPushButton *ServerForm::browseButton(const QString &name, const QString &accessibleName)
{
    QPushButton *button = pushButton(name, tr("Browse…"));
    button->setAccessibleName(accessibleName);
    return button;
}

QWidget *ServerForm::addRow(const QString &title, QWidget *editor, const QList<DraftField> &fields, QWidget *beside)
{
    QBoxLayout *line = row({editor});
    if (beside)
        line->addWidget(beside);
    QBoxLayout *stack = column({line}, space::tiny);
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
    m_name->selectAll();
}

void ServerForm::suggestNames()
{
    m_suggestsNames = true;
    m_name->setPlaceholderText(tr("Filled in from the command or URL"));
    m_command->setFocus();
    for (const QLineEdit *source : {m_command, m_url})
        connect(source, &QLineEdit::textChanged, this, &ServerForm::updateSuggestedName);
    connect(m_arguments, &QPlainTextEdit::textChanged, this, &ServerForm::updateSuggestedName);
    connect(m_transport, &QComboBox::currentIndexChanged, this, &ServerForm::updateSuggestedName);
    connect(m_name, &QLineEdit::textEdited, this, [this](const QString &name) { m_suggestsNames = name.isEmpty(); });
}

void ServerForm::updateSuggestedName()
{
    if (!m_suggestsNames)
        return;
    EntryDraft typed = draft();
    if (QStringList words = pastedWords(); !words.isEmpty() && typed.transport == TransportKind::Stdio) {
        takeAssignments(words);
        typed.command = words.first();
        typed.arguments = words.sliced(1);
    }
    const QString name = suggestedName(maskedDraft(typed));
    m_name->setText(name.isEmpty() ? name : freeName(name, m_takenNames));
}

QWidget *ServerForm::fieldAtFault(const ServerStatus &status)
{
    const Error error = status.error.value_or(Error());
    const bool isLocal = draft().transport == TransportKind::Stdio;
    switch (error.kind) {
    case ErrorKind::InvalidEntry:
        return validate() ? fieldWithVariable(status.unsetVariables.value(0)) : focusWidget();
    case ErrorKind::CannotStart:
        return namesFolder(error.message, status.workingDirectory) ? m_workingDirectory : m_command;
    case ErrorKind::CredentialsRefused:
    case ErrorKind::SignInNeeded:
        return m_token->text().isEmpty() && m_headers->firstValueField() ? m_headers->firstValueField() : m_token;
    case ErrorKind::Timeout:
        return m_connectTimeout;
    default:
        return isLocal ? static_cast<QWidget *>(m_arguments) : m_url;
    }
}

QWidget *ServerForm::fieldWithVariable(const QString &name) const
{
    const auto refersToIt = [&](const QString &text) {
        return !name.isEmpty() && (text.contains("${" + name) || text.contains("${env:" + name));
    };
    const QList<QLineEdit *> fields = findChildren<QLineEdit *>();
    const auto found = std::ranges::find_if(fields, refersToIt, &QLineEdit::text);
    if (found != fields.end())
        return *found;
    return refersToIt(m_arguments->toPlainText()) ? m_arguments : nullptr;
}

void ServerForm::suggestFixFor(const Error &failure)
{
    static const QRegularExpression notHere(R"(HTTP 40[45]\b)");
    const bool isWrongPath = failure.kind == ErrorKind::WrongAddress && failure.message.toEnglish().contains(notHere);
    m_urlFix->setText(tr("Try %1").arg(otherEndpointOf(draft()).path));
    m_urlFix->setVisible(isWrongPath);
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

/// A README gives one line, and no shell will split it. A path with spaces in it is left alone, and gives no words.
QStringList ServerForm::pastedWords() const
{
    const Result<QStringList> split = shellWords(m_command->text());
    const QStringList words = split ? *split : QStringList();
    const bool mayBePath = !isAssignment(words.value(0)) && isPath(m_command->text().section(u' ', 0, 0))
                           && !words.value(1).startsWith(u'-') && !words.value(1).startsWith(u'/');
    return words.size() < 2 || mayBePath || !m_arguments->toPlainText().isEmpty() ? QStringList() : words;
}

void ServerForm::splitPastedCommand()
{
    QStringList words = pastedWords();
    if (words.isEmpty())
        return;
    if (const NamedValues variables = takeAssignments(words); !variables.isEmpty())
        m_environment->setValues(m_environment->values() + variables);
    m_command->setText(words.takeFirst());
    m_arguments->setPlainText(words.join(u'\n'));
}

} // namespace patchbay
