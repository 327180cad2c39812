#include "ui/import/importcard.h"

#include "core/base/secrets.h"
#include "core/base/text.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/layouts.h"

#include <QCheckBox>

namespace patchbay {

ImportCard::ImportCard(Host &host, ImportCandidate candidate, bool movesSecrets, bool isAlone)
    : m_host(host)
    , m_candidate(std::move(candidate))
    , m_chosen(new QCheckBox(tr("Add as")))
    , m_name(textField("importName/" + m_candidate.item.edit.draft.name, {}))
    , m_details(pushButton("importDetails/" + m_candidate.item.edit.draft.name, {}))
    , m_target(paragraph(plainLabel({}, fonts::fixed())))
    , m_yaml(paragraph(plainLabel({}, fonts::fixed())))
    , m_notes(paragraph(mutedLabel()))
    , m_added(new ToneLabel(Tone::Good, fonts::secondary()))
    , m_blockingError(new ToneLabel(Tone::Attention, fonts::secondary()))
    , m_showsLines(isAlone)
{
    constexpr qsizetype maxPlaceholders = 50;
    const QString name = m_candidate.item.edit.draft.name;
    setObjectName("importCard/" + name);
    m_chosen->setObjectName("importChosen/" + name);
    // One that needs typing must not hold up the others.
    m_chosen->setChecked(!host.server(name) && (isAlone || m_candidate.placeholders.isEmpty()));
    m_name->setText(name);
    m_name->setAccessibleName(tr("Name"));
    m_yaml->setForegroundRole(QPalette::PlaceholderText);

    QBoxLayout *blanks = column({}, space::tiny);
    m_candidate.placeholders = m_candidate.placeholders.mid(0, maxPlaceholders);
    for (const Placeholder &placeholder : std::as_const(m_candidate.placeholders)) {
        QLineEdit *field = textField(QString("importBlank/%1/%2").arg(name).arg(m_blanks.size()), placeholder.text);
        const QString title = excerpt(placeholder.name.isEmpty() ? placeholder.text : placeholder.name, 80);
        field->setAccessibleName(title);
        if (isSecretName(placeholder.name) || isSecretName(placeholder.text))
            field->setEchoMode(QLineEdit::Password);
        blanks->addWidget(plainLabel(title, fonts::strong()));
        blanks->addWidget(field);
        m_blanks.append(field);
    }
    setLayout(column({divider(), row({m_chosen, Wide{m_name}, m_details}), m_added, blanks, m_blockingError, m_target,
                      m_yaml, m_notes}));

    connect(m_chosen, &QCheckBox::toggled, this, &ImportCard::changed);
    for (const QLineEdit *field : m_blanks + QList{m_name}) {
        connect(field, &QLineEdit::textChanged, this, [this] {
            m_chosen->setChecked(true);
            preview();
        });
    }
    connect(m_details, &QPushButton::clicked, this, [this] {
        m_showsLines = !m_showsLines;
        showLines();
    });
    showLines();
    setMovesSecrets(movesSecrets);
}

bool ImportCard::isChosen() const
{
    return m_chosen->isChecked();
}

ImportItem ImportCard::item() const
{
    ImportCandidate filled = m_candidate;
    for (qsizetype i = 0; i < m_blanks.size(); ++i)
        filled.placeholders[i].value = m_blanks[i]->text().trimmed();
    return filled.named(m_name->text().trimmed());
}

void ImportCard::setMovesSecrets(bool moves)
{
    m_candidate.item.edit.moveSecrets = moves;
    preview();
}

void ImportCard::preview()
{
    delete m_request;
    m_isReady = false;
    m_request = m_host.send(PreviewDraft::of(item()), this, std::bind_front(&ImportCard::showPreview, this));
    emit changed();
}

void ImportCard::showPreview(const Result<EntryPreview> &preview)
{
    const EntryPreview shown = preview ? *preview : EntryPreview();
    const bool isAdded = !shown.sameAs.isEmpty();
    const bool hasBlanks =
        std::ranges::any_of(m_blanks, [](const QLineEdit *field) { return field->text().trimmed().isEmpty(); });
    // It can be added again under a free name, as for a second account.
    const bool isNameTaken = m_host.server(m_name->text().trimmed());
    m_isReady = preview && !hasBlanks && !isNameTaken;
    if (!std::exchange(m_hasPreviewed, true) && (isAdded || !preview))
        m_chosen->setChecked(false);
    m_chosen->setEnabled(!isAdded || !isNameTaken);
    if (!m_chosen->isEnabled())
        m_chosen->setChecked(false);
    m_added->setMessage(isAdded ? tr("Already added, as “%1”.").arg(shown.sameAs) : QString());
    m_blockingError->setMessage(!preview                ? preview.error().message.toString()
                                : hasBlanks && !isAdded ? tr("Fill in the placeholders above.")
                                                        : QString());

    QStringList notes;
    if (!m_candidate.agents.isEmpty())
        notes.append(tr("From %1").arg(agentTitles(m_candidate.agents)));
    if (!isAdded) {
        if (shown.sandbox)
            notes.append(describeSandbox(*shown.sandbox).toString());
        if (!shown.variables.isEmpty())
            notes.append(tr("Sets in .env: %1").arg(shown.variables.join(", ")));
        std::ranges::transform(m_candidate.notes + (hasBlanks ? QList<Message>() : shown.problems),
                               std::back_inserter(notes), &Message::toString);
    }
    m_target->setText((isWebLink(shown.target) || shown.isRemote ? tr("Connects to: %1") : tr("Runs: %1"))
                          .arg(withoutControls(shown.target)));
    m_yaml->setText(preview && !isNameTaken ? "+" + withoutControls(shown.yaml).replace(u'\n', "\n+") : QString());
    m_notes->setText(notes.join(u'\n'));
    m_target->setVisible(bool(preview));
    m_notes->setVisible(!notes.isEmpty());
    showLines();
    emit changed();
}

void ImportCard::showLines()
{
    m_details->setText(m_showsLines ? tr("Hide config") : tr("Show config"));
    m_details->setEnabled(!m_yaml->text().isEmpty());
    m_yaml->setVisible(m_showsLines && !m_yaml->text().isEmpty());
}

} // namespace patchbay
