#include "ui/serversettings/keyrow.h"

#include "core/base/text.h"
#include "core/config/entry/keyvalues.h"
#include "ui/serversettings/keyeditor.h"
#include "ui/theme/painting.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/layouts.h"
#include "ui/widgets/linkbutton.h"

#include <QPainter>

namespace patchbay {

void showProblems(ToneLabel &label, const QList<Problem> &problems)
{
    QStringList sentences;
    Problem::Severity worst = Problem::Severity::Note;
    for (const Problem &problem : problems) {
        const QString cause = problem.cause.toString();
        sentences.append(cause.left(1).toUpper() + cause.mid(1));
        worst = std::max(worst, problem.severity);
    }
    constexpr std::array tones{Tone::Neutral, Tone::Attention, Tone::Error};
    label.setTone(tones.at(size_t(worst)));
    label.setMessage(sentences.join(u'\n'));
}

KeyRow::KeyRow(const EntryKey &key, ServerSettingsStore &store)
    : m_key(key)
    , m_store(store)
    , m_problem(new ToneLabel(Tone::Error, fonts::secondary()))
    , m_note(new ToneLabel(Tone::Neutral, fonts::secondary()))
{
    const EntryKey *alias = findAlias(key);
    m_searchText = QStringList{key.row.title.toString(), key.row.help.toString(), key.row.title.toEnglish(), key.path,
                               alias ? alias->path : QString()}
                       .join(u'\n');
    setObjectName("setting/" + key.path);
    m_problem->setObjectName("problem/" + key.path);
    const int padding = key.isEditable() ? space::control : space::tiny;
    setLayout(column({key.isEditable() ? editorLayout() : summaryLayout(), m_note, m_problem}, space::tiny,
                     {space::page, padding, space::page, padding}));
}

QLayout *KeyRow::editorLayout()
{
    const QString title = m_key.row.title.toString();
    m_editor = new KeyEditor(m_key, m_store);
    m_reset = new LinkButton("reset/" + m_key.path, tr("Reset"));
    m_reset->setAccessibleName(tr("Reset %1").arg(title));
    connect(m_reset, &LinkButton::clicked, this, [this] {
        m_editor->firstControl()->setFocus(); // The button is about to go.
        m_editor->reset();
    });

    auto *path = new ElidedLabel(fonts::fixed(), QPalette::PlaceholderText);
    path->setText(m_key.path == certificateParts.last() ? certificateParts.first() : m_key.path);
    QWidget *words = widgetWith(column(
        {row({plainLabel(title, fonts::strong()), Wide{path}}), paragraph(mutedLabel(m_key.row.help.toString()))}, 0));
    return row({Wide{words}, m_reset, m_editor}, space::medium);
}

QLayout *KeyRow::summaryLayout()
{
    QLabel *title = plainLabel(m_key.row.title.toString(), fonts::strong());
    title->setMinimumWidth(12 * fontMetrics().height());
    m_summary = new ElidedLabel(fonts::fixed(), QPalette::WindowText, Qt::ElideMiddle);
    m_summary->setMinimumWidth(9 * fontMetrics().height());
    auto *help = new ElidedLabel(fonts::secondary(), QPalette::PlaceholderText);
    help->setText(m_key.row.help.toString());
    for (QWidget *part : {m_summary, help}) // So that they line up with those of the other rows.
        part->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    return row({title, Wide{m_summary}, Wide{help}}, space::medium);
}

void KeyRow::present(const KeyState &state)
{
    const ServerSettingsStore::Input *input = m_store.input(m_key.path);
    const bool isRefused = input && !input->refusal.isEmpty();
    showProblems(*m_problem, isRefused ? QList{Problem{.cause = input->refusal}} : state.problems);
    m_note->setMessage(noteFor(state));
    m_standsOut = state.isChanged || isRefused || !state.problems.isEmpty();
    if (!m_editor) {
        presentSummary(state);
        return;
    }
    m_editor->present(state);
    m_reset->setVisible(m_standsOut && (isRefused || state.isChanged || !state.text.isEmpty()));
    if (std::exchange(m_isMarked, state.isChanged) != state.isChanged)
        update();
}

void KeyRow::presentSummary(const KeyState &state)
{
    const bool hasRules = m_key.row.control == EntryKey::Control::Rules && state.isChanged;
    const bool isSet = hasRules || !state.text.isEmpty();
    const Message &fallback = m_key.row.defaultInWords;
    QStringList parts{state.text};
    if (hasRules)
        parts.prepend(state.rules == 1 ? tr("1 rule") : tr("%L1 rules").arg(state.rules));
    else if (!isSet)
        parts = {fallback.isEmpty() ? tr("None") : fallback.toString()};
    parts.removeAll(QString());
    m_summary->setFont(isSet ? fonts::fixed() : fonts::secondary());
    m_summary->setText(parts.join(" · "));
}

QString KeyRow::noteFor(const KeyState &state) const
{
    if (!state.applies) {
        return m_key.row.servers == EntryKey::Servers::Local ? tr("This setting has no effect on a server with a URL.")
                                                             : tr("This setting has no effect on a local server.");
    }
    QStringList notes;
    const bool isOption = std::ranges::count(m_key.row.options, state.text, &EntryKey::Option::value) > 0;
    const bool saysOnOrOff = m_key.row.options.isEmpty() ? YamlValue::text(state.text).toBool().has_value() : isOption;
    if (m_key.row.control == EntryKey::Control::Switch && !state.text.isEmpty() && !saysOnOrOff)
        notes.append(tr("The config says “%1”.").arg(excerpt(state.text, 60)));
    if (m_key.row.isNewInHermes && state.isChanged && m_store.hasHermes())
        notes.append(tr("Hermes 0.19 ignores this setting."));
    return notes.join(u' ');
}

void KeyRow::commit()
{
    if (m_editor)
        m_editor->commit();
}

void KeyRow::paintEvent(QPaintEvent *)
{
    if (!m_isMarked)
        return;
    QPainter painter(this);
    paintPanel(painter, {space::medium, space::control, 3, height() - 2 * space::control}, 1,
               Colors::of(palette()).accent);
}

} // namespace patchbay
