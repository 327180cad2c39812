#include "ui/signin/clientform.h"

#include "ui/theme/flatstyle.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/layouts.h"

#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace patchbay {

ClientForm::ClientForm()
    : m_callback(paragraph(plainLabel({}, fonts::fixed())))
    , m_id(new QLineEdit)
    , m_secret(new QLineEdit)
    , m_name(new QLineEdit)
    , m_fault(new ToneLabel(Tone::Error, fonts::secondary()))
{
    setObjectName("clientForm");
    m_callback->setObjectName("clientCallback");
    m_secret->setEchoMode(QLineEdit::Password);
    m_secret->setPlaceholderText(tr("Optional. Stored in .env"));

    const auto caption = [this](const QString &title, QWidget *buddy) {
        QLabel *label = plainLabel(title);
        label->setBuddy(buddy);
        label->setFixedWidth(6 * fontMetrics().height());
        return label;
    };
    const auto field = [&](const QString &name, const QString &title, QLineEdit *edit) {
        edit->setObjectName(name);
        connect(edit, &QLineEdit::returnPressed, this, &ClientForm::submit);
        return row({caption(title, edit), Wide{edit}});
    };
    QPushButton *copy = copyButton("clientCopyCallback", tr("Copy"), [this] { return m_callback->text(); });
    m_clientRows = widgetWith(
        column({row({caption(tr("Callback URL"), copy), Wide{m_callback}, copy}),
                field("clientId", tr("Client &ID"), m_id), field("clientSecret", tr("Client &secret"), m_secret)}));
    m_nameRow = widgetWith(field("clientName", tr("Client &name"), m_name));

    QPushButton *save = pushButton("clientSave", tr("Save and sign in"));
    FlatStyle::makePrimary(save);
    connect(save, &QPushButton::clicked, this, &ClientForm::submit);
    setLayout(column({m_clientRows, m_nameRow, row({Wide{m_fault}, Stretch(), save})}));
    hide();
}

void ClientForm::ask(SignInFix fix, const QString &callback)
{
    m_fix = fix;
    m_callback->setText(callback);
    m_clientRows->setVisible(fix == SignInFix::EnterClient);
    m_nameRow->setVisible(fix == SignInFix::EnterClientName);
    for (QLineEdit *edit : {m_id, m_secret, m_name})
        edit->clear();
    m_fault->setMessage({});
    show();
    (fix == SignInFix::EnterClient ? m_id : m_name)->setFocus();
}

void ClientForm::submit()
{
    const bool wantsName = m_fix == SignInFix::EnterClientName;
    const QString required = (wantsName ? m_name : m_id)->text().trimmed();
    m_fault->setMessage(!required.isEmpty() ? QString()
                        : wantsName         ? tr("Enter a client name.")
                                            : tr("Enter the client ID."));
    if (!required.isEmpty())
        emit submitted(m_fix, wantsName ? OAuthChange{.clientName = required}
                                        : OAuthChange{required, m_secret->text().trimmed()});
}

} // namespace patchbay
