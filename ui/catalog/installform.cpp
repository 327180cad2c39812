#include "ui/catalog/installform.h"

#include "models/common/format.h"
#include "ui/catalog/runtimeline.h"
#include "ui/catalog/sandboxline.h"
#include "ui/theme/flatstyle.h"
#include "ui/theme/painting.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/layouts.h"
#include "ui/widgets/linkbutton.h"
#include "ui/widgets/pathpicker.h"

#include <QAbstractTextDocumentLayout>
#include <QComboBox>
#include <QPainter>
#include <QTextEdit>

namespace patchbay {

namespace {

class TintedPanel final : public QWidget
{
    void paintEvent(QPaintEvent *) override
    {
        QPainter painter(this);
        paintPanel(painter, rect(), metrics::controlRadius, Colors::of(palette())[Tone::Neutral].fill);
    }
};

QLabel *captionFor(const QString &text, QWidget *field)
{
    auto *caption = new ElidedLabel(fonts::strong(), QPalette::WindowText);
    caption->setText(text);
    field->setAccessibleName(text);
    return caption;
}

} // namespace

InstallForm::InstallForm(InstallStore &store, CatalogEntry entry)
    : m_store(store)
    , m_entry(std::move(entry))
    , m_name(textField("catalogName", {}))
    , m_nameProblem(new ToneLabel(Tone::Error, fonts::secondary()))
    , m_command(new QTextEdit)
    , m_exposure(new Banner("catalogExposure"))
    , m_problem(new Banner("catalogProblem"))
{
    setObjectName("catalogForm");
    m_name->setText(freeName(m_entry.name, store.servers().names()));
    m_nameProblem->setObjectName("catalogNameProblem");
    QBoxLayout *command =
        column({captionFor(m_entry.isHosted() ? tr("Connects to") : tr("Runs"), m_command), makeCommandBox()});
    command->addWidget(m_exposure);
    setLayout(column({makeInputs(), column({captionFor(tr("Name"), m_name), m_name, m_nameProblem}, space::tiny),
                      command, m_problem},
                     space::section));
    if (!m_entry.isHosted()) {
        auto *runtime = new RuntimeLine(m_store.servers().host(), m_entry.runtime);
        connect(runtime, &RuntimeLine::linkWanted, this, &InstallForm::linkWanted);
        command->addWidget(runtime);
    }
    if (m_entry.sandbox && m_store.servers().host().config().hasSandbox()) {
        m_sandbox = new SandboxLine(m_store.servers().host());
        command->addWidget(m_sandbox);
    }
    connect(m_name, &QLineEdit::textChanged, this, &InstallForm::onEdited);
    connect(m_name, &QLineEdit::returnPressed, this, &InstallForm::submit);
    onEdited();
}

QLayout *InstallForm::makeInputs()
{
    constexpr qsizetype maxUnfolded = 3;
    QBoxLayout *shown = column({}, space::section);
    QBoxLayout *folded = column({}, space::section);
    for (const CatalogInput &input : std::as_const(m_entry.inputs))
        (input.needsValue() || m_entry.inputs.size() <= maxUnfolded ? shown : folded)->addWidget(makeField(input));
    const int count = folded->count();
    m_optional = widgetWith(folded);
    shown->addWidget(m_optional);
    m_optional->hide();
    if (count > 0) {
        auto *more = new LinkButton("catalogOptional", tr("Optional settings (%L1)").arg(count));
        shown->insertWidget(shown->count() - 1, more);
        connect(more, &QPushButton::clicked, this, [this] { m_optional->setVisible(m_optional->isHidden()); });
    }
    return shown;
}

QWidget *InstallForm::makeField(const CatalogInput &input)
{
    Field field{input, nullptr, {}, new ToneLabel(Tone::Error, fonts::secondary())};
    const bool isChoice = input.kind == CatalogInput::Kind::Switch || !input.choices.isEmpty();
    QLayout *editor = isChoice ? makeChoiceEditor(field) : makeTextEditor(field);
    field.editor->setObjectName("catalogInput-" + input.name);
    field.problem->setObjectName("catalogProblem-" + input.name);
    m_fields.append(field);

    const QString label = input.label.toString();
    const bool isPlain = input.required || input.kind == CatalogInput::Kind::Switch;
    QBoxLayout *lines =
        column({captionFor(isPlain ? label : tr("%1 (optional)").arg(label), field.editor), editor, field.problem},
               space::tiny);
    if (!input.help.english.isEmpty())
        lines->addWidget(paragraph(mutedLabel(input.help.toString())));
    if (!input.link.isEmpty()) {
        auto *link = new LinkButton("catalogLink-" + input.name, tr("Get one at %1").arg(QUrl(input.link).host()));
        link->setFont(fonts::secondary());
        link->setToolTip(Format::plainToolTip(input.link));
        lines->addWidget(link);
        connect(link, &QPushButton::clicked, this, [this, address = input.link] { emit linkWanted(address); });
    }
    return widgetWith(lines);
}

QLayout *InstallForm::makeTextEditor(Field &field)
{
    const CatalogInput &input = field.input;
    QLineEdit *edit = textField({}, input.defaultValue);
    field.editor = edit;
    field.value = [edit] { return edit->text().trimmed(); };
    connect(edit, &QLineEdit::textChanged, this, &InstallForm::onEdited);
    connect(edit, &QLineEdit::returnPressed, this, &InstallForm::submit);
    QBoxLayout *line = row({Wide{edit}});
    if (input.kind == CatalogInput::Kind::Folder) {
        QPushButton *browse = pushButton("catalogBrowse-" + input.name, tr("Browse…"));
        line->addWidget(browse);
        connect(browse, &QPushButton::clicked, this, [this, edit] {
            Host &host = m_store.servers().host();
            pickFolder(host, this, edit->text().trimmed(),
                       [edit, &host](const QString &folder) { edit->setText(Format::shortPath(folder, host)); });
        });
    } else if (input.kind == CatalogInput::Kind::Secret) {
        edit->setEchoMode(QLineEdit::Password);
        edit->setPlaceholderText(tr("Saved in .env"));
        QPushButton *reveal = pushButton("catalogReveal-" + input.name, tr("Show"));
        line->addWidget(reveal);
        connect(reveal, &QPushButton::clicked, this, [edit, reveal] {
            const bool wasHidden = edit->echoMode() == QLineEdit::Password;
            edit->setEchoMode(wasHidden ? QLineEdit::Normal : QLineEdit::Password);
            reveal->setText(wasHidden ? tr("Hide") : tr("Show"));
        });
    }
    return line;
}

QLayout *InstallForm::makeChoiceEditor(Field &field)
{
    const CatalogInput &input = field.input;
    if (input.kind == CatalogInput::Kind::Switch) {
        auto *button = new SwitchButton({}, {});
        button->setChecked(input.defaultValue == "true");
        field.editor = button;
        field.value = [button] { return QString(button->isChecked() ? "true" : "false"); };
        connect(button, &QAbstractButton::toggled, this, &InstallForm::onEdited);
        return row({button, Stretch()});
    }
    auto *box = new QComboBox;
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->addItems(input.choices.contains(input.defaultValue) ? input.choices : QStringList{QString()} + input.choices);
    box->setCurrentText(input.defaultValue);
    field.editor = box;
    field.value = [box] { return box->currentText(); };
    connect(box, &QComboBox::currentIndexChanged, this, &InstallForm::onEdited);
    return row({Wide{box}});
}

QWidget *InstallForm::makeCommandBox()
{
    m_command->setObjectName("catalogCommand");
    m_command->setFont(fonts::fixed());
    m_command->setReadOnly(true);
    m_command->setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    m_command->setTabChangesFocus(true);
    m_command->setFrameShape(QFrame::NoFrame);
    m_command->viewport()->setAutoFillBackground(false);
    m_command->document()->setDocumentMargin(space::control);
    m_command->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    // The box grows with its text, so that no part of a command is out of sight. codeView() cannot tell its height.
    connect(m_command->document()->documentLayout(), &QAbstractTextDocumentLayout::documentSizeChanged, this,
            [this](const QSizeF &size) { m_command->setFixedHeight(qCeil(size.height())); });
    auto *panel = new TintedPanel;
    panel->setLayout(column({m_command}));
    return panel;
}

InputValues InstallForm::values() const
{
    InputValues values;
    for (const Field &field : m_fields)
        values.insert(field.input.name, field.value());
    return values;
}

QWidget *InstallForm::firstEmptyField() const
{
    const auto empty = std::ranges::find_if(
        m_fields, [](const Field &field) { return field.input.needsValue() && field.value().isEmpty(); });
    return empty == m_fields.end() ? nullptr : empty->editor;
}

void InstallForm::onEdited()
{
    m_command->setPlainText(shownCommand(m_entry, values()));
    if (const std::optional<SandboxPolicy> sandbox = filledSandbox(m_entry, withPlaceholders(m_entry, values()));
        sandbox && m_sandbox)
        m_sandbox->setPolicy(*sandbox);
    QStringList warnings;
    for (const Message &warning : exposureWarnings(m_entry, values()))
        warnings.append(warning.toString());
    m_exposure->setMessage(Tone::Attention, warnings.join(u'\n'));
    m_problem->setMessage(Tone::Error, {});
    showFault(m_name, m_nameProblem, {});
    for (const Field &field : std::as_const(m_fields))
        showFault(field.editor, field.problem, {});
}

void InstallForm::showFault(QWidget *editor, ToneLabel *label, const QString &text)
{
    label->setMessage(text);
    FlatStyle::setInvalid(editor, !text.isEmpty());
    if (text.isEmpty())
        return;
    if (m_optional->isAncestorOf(editor))
        m_optional->show();
    editor->setFocus();
    emit faultShown(editor);
}

void InstallForm::showError(const Error &error)
{
    for (const Field &field : std::as_const(m_fields)) {
        if (field.input.name == error.detail) {
            showFault(field.editor, field.problem,
                      field.value().isEmpty() ? tr("This field is required.") : error.message.toString());
            return;
        }
    }
    m_problem->setMessage(Tone::Error, error.message.toString(), error.detail);
    emit faultShown(m_problem);
}

void InstallForm::submit()
{
    if (m_isAdding)
        return;
    Installation installation{m_entry, m_name->text().trimmed()};
    const Message nameFault =
        validateDraft({.name = installation.name}, m_store.servers().names()).value(DraftField::Name);
    if (!nameFault.isEmpty()) {
        showFault(m_name, m_nameProblem, nameFault.toString());
        return;
    }
    for (const Field &field : std::as_const(m_fields))
        installation.values.append({field.input.name, field.value()});
    installation.sandboxed = m_sandbox && m_sandbox->isOn();
    m_isAdding = true;
    m_store.install(installation, this, [this, name = installation.name](const Status &outcome) {
        m_isAdding = false;
        if (outcome)
            emit added(name);
        else
            showError(outcome.error());
    });
}

} // namespace patchbay
