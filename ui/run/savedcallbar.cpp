#include "ui/run/savedcallbar.h"

#include "models/common/format.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/linkbutton.h"

#include <QComboBox>

namespace patchbay {

SaveCallDialog::SaveCallDialog(Host &host, SaveCall command, const QStringList &takenNames, QWidget *parent)
    : Dialog("saveCallDialog", tr("Save this call"), parent)
    , m_host(host)
    , m_command(std::move(command))
    , m_name(textField("saveCallName", {}))
    , m_fault(new ToneLabel(Tone::Error, fonts::secondary()))
    , m_save(pushButton("saveCallConfirm", tr("Save")))
{
    const QString file = host.config().shortFile.section(u'/', 0, -2) + "/patchbay/saved-calls.json";
    layOut(tr("The arguments are stored unencrypted in %1, which only your account can read. Leave out passwords and "
              "anything else that should not stay on disk.")
               .arg(Format::onMachine(file, host)),
           {form({{tr("Name"), m_name}}), m_fault}, m_save);
    connect(m_name, &QLineEdit::textChanged, this, [this, takenNames](const QString &name) {
        m_save->setText(takenNames.contains(name.simplified()) ? tr("Replace") : tr("Save"));
    });
    connect(m_save, &QPushButton::clicked, this, &SaveCallDialog::submit);
    m_name->setMaxLength(SavedCall::maxNameLength);
    m_name->setText(m_command.call.name);
    m_name->selectAll();
    m_name->setFocus();
}

void SaveCallDialog::submit()
{
    m_command.call.name = m_name->text().simplified();
    m_save->setEnabled(false);
    m_host.send(m_command, this, [this](const Result<QList<SavedCall>> &calls) {
        m_save->setEnabled(true);
        if (!calls) {
            m_fault->setMessage(calls.error().message.toString());
            m_name->setFocus();
            return;
        }
        emit saved(*calls, m_command.call.name);
        accept();
    });
}

SavedCallBar::SavedCallBar(Host &host, QString server, QString tool)
    : m_host(host)
    , m_server(std::move(server))
    , m_tool(std::move(tool))
    , m_box(new QComboBox)
    , m_delete(new LinkButton("runDeleteSaved", tr("Delete")))
{
    m_box->setObjectName("runSaved");
    m_box->setAccessibleName(tr("Saved calls"));
    m_box->setPlaceholderText(tr("Saved calls"));
    m_box->setFixedWidth(11 * fontMetrics().height());
    m_delete->setAccessibleName(tr("Delete the saved call"));
    auto *saveButton = new LinkButton("runSaveCall", tr("Save call…"));
    setLayout(row({m_box, saveButton, m_delete}));
    list(QList<SavedCall>());

    connect(m_box, &QComboBox::activated, this, [this](int index) {
        setCurrent(m_current);
        emit picked(m_calls.at(index));
    });
    connect(saveButton, &QPushButton::clicked, this, &SavedCallBar::saveRequested);
    connect(m_delete, &QPushButton::clicked, this, &SavedCallBar::confirmDeletion);
    host.send(ReadSavedCalls{m_server, m_tool}, this, std::bind_front(&SavedCallBar::list, this));
}

void SavedCallBar::list(const Result<QList<SavedCall>> &calls)
{
    if (!calls) {
        emit failed(calls.error());
        return;
    }
    m_calls = *calls;
    m_box->clear();
    for (const SavedCall &call : std::as_const(m_calls))
        m_box->addItem(call.name);
    m_box->setVisible(!m_calls.isEmpty());
    setCurrent(m_current);
}

void SavedCallBar::setCurrent(const QString &name)
{
    m_box->setCurrentIndex(m_box->findText(name));
    m_current = m_box->currentText();
    m_delete->setVisible(m_box->currentIndex() >= 0);
}

void SavedCallBar::save(const QByteArray &arguments)
{
    QStringList names;
    std::ranges::transform(std::as_const(m_calls), std::back_inserter(names), &SavedCall::name);
    auto *dialog = new SaveCallDialog(m_host, {m_server, m_tool, {m_current, arguments}}, names, this);
    connect(dialog, &SaveCallDialog::saved, this, [this](const QList<SavedCall> &calls, const QString &name) {
        m_current = name;
        list(calls);
        emit saved();
    });
    dialog->open();
}

void SavedCallBar::confirmDeletion()
{
    const auto remove = [this, name = m_current] {
        m_host.send(DeleteSavedCall{m_server, m_tool, name}, this, std::bind_front(&SavedCallBar::list, this));
    };
    ask(this, tr("Delete the saved call “%1”?").arg(m_current), tr("This cannot be undone."),
        {{"confirmDeleteSaved", tr("Delete"), remove, Choice::Risky}});
}

} // namespace patchbay
