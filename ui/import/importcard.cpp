#include "ui/import/importcard.h"

#include "core/base/secrets.h"
#include "core/base/text.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/layouts.h"

#include <QCheckBox>
#include <QLabel>
#include <QLineEdit>

namespace patchbay {

ImportCard::ImportCard(Host &host, ImportedEntry entry, bool movesSecrets)
    : m_host(host)
    , m_entry(std::move(entry))
    , m_chosen(new QCheckBox(tr("Add as")))
    , m_name(textField("importName/" + m_entry.edit.draft.name, {}))
    , m_target(paragraph(plainLabel({}, fonts::fixed())))
    , m_yaml(paragraph(plainLabel({}, fonts::fixed())))
    , m_notes(paragraph(mutedLabel()))
    , m_blockingError(new ToneLabel(Tone::Attention, fonts::secondary()))
{
    const QString name = m_entry.edit.draft.name;
    setObjectName("importCard/" + name);
    m_chosen->setObjectName("importChosen/" + name);
    m_chosen->setChecked(!host.server(name));
    m_name->setText(name);
    m_name->setAccessibleName(tr("Name"));
    m_yaml->setForegroundRole(QPalette::PlaceholderText);

    QBoxLayout *blanks = column({}, space::tiny);
    for (const Placeholder &placeholder : placeholdersIn(m_entry.edit.draft).mid(0, 50)) {
        QLineEdit *field = textField(QString("importBlank/%1/%2").arg(name).arg(m_blanks.size()), placeholder.text);
        const QString title = excerpt(placeholder.name.isEmpty() ? placeholder.text : placeholder.name, 80);
        field->setAccessibleName(title);
        if (isSecretName(placeholder.name) || isSecretName(placeholder.text))
            field->setEchoMode(QLineEdit::Password);
        blanks->addWidget(plainLabel(title, fonts::strong()));
        blanks->addWidget(field);
        m_blanks.append({placeholder, field});
        connect(field, &QLineEdit::textChanged, this, &ImportCard::preview);
    }
    setLayout(column({divider(), row({m_chosen, Wide{m_name}}), blanks, m_blockingError, m_target, m_yaml, m_notes}));

    connect(m_chosen, &QCheckBox::toggled, this, &ImportCard::changed);
    connect(m_name, &QLineEdit::textChanged, this, [this] {
        m_chosen->setChecked(true);
        preview();
    });
    setMovesSecrets(movesSecrets);
}

bool ImportCard::isChosen() const
{
    return m_chosen->isChecked();
}

DraftEdit ImportCard::edit() const
{
    QList<Placeholder> filled;
    for (const auto &[placeholder, field] : m_blanks)
        filled.append({placeholder.name, placeholder.text, field->text().trimmed()});
    DraftEdit edit = m_entry.edit;
    edit.draft = withPlaceholdersFilled(edit.draft, filled);
    edit.draft.name = m_name->text().trimmed();
    return edit;
}

void ImportCard::setMovesSecrets(bool moves)
{
    m_entry.edit.moveSecrets = moves;
    preview();
}

void ImportCard::showRefusal(const Error &error)
{
    m_blockingError->setMessage(error.message.toString());
}

void ImportCard::preview()
{
    delete m_request;
    m_isReady = false;
    m_request =
        m_host.send(PreviewDraft{edit()}, this, [this](const Result<EntryPreview> &preview) { showPreview(preview); });
    emit changed();
}

void ImportCard::showPreview(const Result<EntryPreview> &preview)
{
    const bool hasBlanks =
        std::ranges::any_of(m_blanks, [](const auto &blank) { return blank.second->text().trimmed().isEmpty(); });
    m_isReady = preview && !hasBlanks;
    m_blockingError->setMessage(!preview    ? preview.error().message.toString()
                                : hasBlanks ? tr("Fill in the placeholders above.")
                                            : QString());

    const EntryPreview shown = preview ? *preview : EntryPreview();
    QStringList notes;
    if (!shown.variables.isEmpty())
        notes.append(tr("Sets in .env: %1").arg(shown.variables.join(", ")));
    for (const Message &note : m_entry.notes + (hasBlanks ? QList<Message>() : shown.problems))
        notes.append(note.toString());
    m_target->setText(
        (m_entry.edit.draft.url.isEmpty() ? tr("Runs: %1") : tr("Connects to: %1")).arg(withoutControls(shown.target)));
    m_yaml->setText("+" + withoutControls(shown.yaml).replace(u'\n', "\n+"));
    m_notes->setText(notes.join(u'\n'));
    m_target->setVisible(bool(preview));
    m_yaml->setVisible(bool(preview));
    m_notes->setVisible(!notes.isEmpty());
    emit changed();
}

} // namespace patchbay
