#include "ui/secrets/variabledialog.h"

#include "core/base/text.h"
#include "models/common/format.h"
#include "models/secrets/variablemodel.h"
#include "ui/widgets/labels.h"

#include <QCheckBox>
#include <QScrollArea>

namespace patchbay {

void VariableDialog::add(ServerStore &store, QWidget *parent)
{
    const Purpose purpose{tr("Add a secret"),
                          tr("It is saved in .env. To use it in a server’s settings, write its name as ${NAME}.")};
    (new VariableDialog(store, purpose, parent))->open();
}

void VariableDialog::set(ServerStore &store, const VariableInfo &variable, QWidget *parent)
{
    const bool replaces = variable.source == VariableInfo::Source::DotEnv;
    QStringList sentences{replaces || variable.source == VariableInfo::Source::Missing
                              ? tr("The value is saved in .env.")
                              : tr("The value is saved in .env, and is used instead of the current one.")};
    if (!variable.servers.isEmpty())
        sentences.append(tr("These servers restart with it: %1.").arg(Format::shortList(variable.servers)));
    sentences += VariableModel::otherUses(variable);
    const Purpose purpose{
        replaces ? tr("Replace value") : tr("Set value"), sentences.join(u' '), {variable.name}, replaces};
    (new VariableDialog(store, purpose, parent))->open();
}

void VariableDialog::setMissing(ServerStore &store, const ServerStatus &server, QWidget *parent)
{
    const Purpose purpose{tr("Set key for “%1”").arg(excerpt(server.name, 60)),
                          tr("The server cannot start until these variables are set. Their values are saved in .env."),
                          server.unsetVariables};
    (new VariableDialog(store, purpose, parent))->open();
}

VariableDialog::VariableDialog(ServerStore &store, const Purpose &purpose, QWidget *parent)
    : Dialog("variableDialog", Format::onMachine(purpose.title, store.host()), parent)
    , m_store(store)
    , m_purpose(purpose)
    , m_problem(new ToneLabel(Tone::Error, fonts::secondary()))
    , m_save(pushButton("variableSave", tr("Save")))
{
    QBoxLayout *fields = column({}, space::medium);
    const auto addField = [fields](const QString &name, const QString &caption, const QFont &font) {
        QLineEdit *field = textField(name, {});
        field->setMaxLength(INT_MAX);
        field->setFont(fonts::fixed());
        field->setAccessibleName(caption);
        auto *label = new ElidedLabel(font, QPalette::WindowText);
        label->setText(caption);
        fields->addLayout(column({label, field}, space::tiny));
        return field;
    };
    if (purpose.names.isEmpty()) {
        m_name = addField("variableName", tr("Name"), fonts::body());
        m_name->setPlaceholderText("GITHUB_TOKEN");
        m_values.append(addField("variableValue0", tr("Value"), fonts::body()));
    }
    for (const QString &name : purpose.names)
        m_values.append(addField("variableValue" + QString::number(m_values.size()), name, fonts::fixed()));

    auto *reveal = new QCheckBox(tr("Show what I type"));
    reveal->setObjectName("variableReveal");
    for (QLineEdit *field : std::as_const(m_values)) {
        field->setEchoMode(QLineEdit::Password);
        connect(reveal, &QCheckBox::toggled, field,
                [field](bool shows) { field->setEchoMode(shows ? QLineEdit::Normal : QLineEdit::Password); });
    }
    m_problem->setObjectName("variableProblem");
    layOut(purpose.sentence, {scrollerUpTo(widgetWith(fields), 8 * metrics::controlHeight()), reveal, m_problem},
           m_save);
    (m_name ? m_name : m_values.first())->setFocus();

    connect(m_save, &QPushButton::clicked, this, &VariableDialog::save);
    confirmDiscardIf([this] { return std::ranges::any_of(m_values, &QLineEdit::isModified); });
}

void VariableDialog::save()
{
    const QStringList names = m_name ? QStringList{m_name->text().trimmed()} : m_purpose.names;
    NamedValues values;
    for (qsizetype i = 0; i < names.size(); ++i) {
        // Of several, those that are left empty stay unset.
        if (const QString value = m_values[i]->text().trimmed(); !value.isEmpty() || names.size() == 1)
            values.append({names[i], value});
    }
    m_save->setEnabled(false);
    m_store.host().send(SetVariables{values, m_purpose.replaces}, this, [this](const Result<EditReceipt> &receipt) {
        m_save->setEnabled(true);
        if (!receipt) {
            m_problem->setMessage(receipt.error().message.toString());
            return;
        }
        accept();
        m_store.report(receipt);
    });
}

} // namespace patchbay
