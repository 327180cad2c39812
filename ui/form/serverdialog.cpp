#include "ui/form/serverdialog.h"

#include "models/common/format.h"
#include "ui/form/serverform.h"
#include "ui/overview/probeview.h"
#include "ui/theme/flatstyle.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/layouts.h"
#include "ui/widgets/linkbutton.h"

#include <QApplication>
#include <QCheckBox>
#include <QScrollArea>
#include <QScrollBar>

namespace patchbay {

ServerDialog::ServerDialog(Host &host, const std::optional<QString> &server, QWidget *parent)
    : Dialog("serverDialog", Format::onMachine(server ? tr("Edit server") : tr("Add a server"), host), parent)
    , m_host(host)
    , m_form(new ServerForm)
    , m_moveSecrets(new QCheckBox(tr("Keep secrets in .env, not in config.yaml")))
    , m_probe(new ProbeView(host))
    , m_scroller(scroller(new QWidget))
    , m_error(new Banner("formError", {space::page, space::medium, space::page, 0}))
    , m_reveal(pushButton("formReveal", tr("Reveal secrets")))
    , m_save(pushButton("formSave", server ? tr("Save") : tr("Add server")))
{
    m_moveSecrets->setObjectName("formMoveSecrets");
    m_moveSecrets->setChecked(true);
    m_moveSecrets->setToolTip(
        tr("Tokens, keys and passwords that you type here go to .env. The entry refers to them as variables."));
    m_reveal->setCheckable(true);
    FlatStyle::makePrimary(m_save);
    QPushButton *testButton = pushButton("formTest", tr("Test"));
    QPushButton *cancel = pushButton("formCancel", tr("Cancel"));

    auto *catalog = new LinkButton("formCatalog", tr("Browse the catalog"));
    QWidget *hint = widgetWith(row({mutedLabel(tr("Don’t know the command?")), catalog, Stretch()}));

    m_scroller->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_scroller->setWidget(
        widgetWith(column({column({paragraph(plainLabel(windowTitle(), fonts::title())), hint}, space::tiny), m_form,
                           m_moveSecrets, m_probe, Stretch()},
                          space::section, {space::page, space::page, space::page, space::section})));
    setLayout(column({Wide{m_scroller}, divider(), m_error,
                      row({testButton, m_reveal, Stretch(), cancel, m_save}, space::control,
                          {space::page, space::medium, space::page, space::medium})},
                     0));
    hint->setVisible(!server);
    m_save->setDefault(true);
    resize(680, std::min(660, parent->height() - space::page));

    QStringList takenNames = host.config().serverNames;
    takenNames.removeOne(server.value_or(QString()));
    m_form->setTakenNames(takenNames);
    m_form->focusName();
    connect(m_form, &ServerForm::changed, m_probe, &ProbeView::clear);
    // The form grows only once its layout has run.
    QScrollBar *bar = m_scroller->verticalScrollBar();
    connect(bar, &QScrollBar::rangeChanged, this, [this, bar] {
        if (m_followsProbe)
            bar->setValue(bar->maximum());
    });
    connect(m_probe, &ProbeView::grew, this, [this] { m_followsProbe = true; });
    connect(m_form, &ServerForm::changed, this, [this] { m_followsProbe = false; });
    connect(qApp, &QApplication::focusChanged, this, [this] { m_followsProbe = false; });
    connect(m_reveal, &QPushButton::toggled, this, &ServerDialog::setRevealed);
    connect(testButton, &QPushButton::clicked, this, &ServerDialog::test);
    connect(catalog, &QAbstractButton::clicked, this, &QDialog::reject);
    connect(catalog, &QAbstractButton::clicked, this, &ServerDialog::catalogWanted);
    connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
    connect(m_save, &QPushButton::clicked, this, &ServerDialog::save);
    if (server)
        load(*server);
}

void ServerDialog::load(const QString &server)
{
    m_save->setEnabled(false);
    m_host.send(ReadDraft{server}, this, [this](const Result<EntryDraft> &draft) {
        if (!draft) {
            m_error->setMessage(Tone::Error, draft.error().message.toString());
            return;
        }
        m_form->setDraft(*draft);
        m_form->setRevealed(false);
        m_base = m_form->draft(); // As the form gives it back, so that an untouched field never counts as changed.
        m_base->name = draft->name;
        m_save->setEnabled(true);
        if (const ServerStatus *status = m_host.server(draft->name); status && status->state == ServerState::Invalid)
            m_error->setMessage(Tone::Attention, status->error->message.toString());
    });
}

void ServerDialog::setRevealed(bool revealed)
{
    m_form->setRevealed(revealed);
    m_reveal->setText(revealed ? tr("Hide secrets") : tr("Reveal secrets"));
    // Only what is in the file can be masked again: the engine could not restore anything else.
    if (!revealed && m_revealed)
        m_form->setDraft(remaskedDraft(unmaskedDraft(m_form->draft(), *m_revealed), *m_revealed));
    if (!revealed || !m_base)
        return;
    m_host.send(ReadDraft{m_base->name, true}, this, [this](const Result<EntryDraft> &stored) {
        if (!stored) {
            m_error->setMessage(Tone::Error, stored.error().message.toString());
            m_reveal->setChecked(false);
        } else if (m_reveal->isChecked()) {
            m_revealed = *stored;
            m_form->setDraft(unmaskedDraft(m_form->draft(), *stored));
        }
    });
}

DraftEdit ServerDialog::edit() const
{
    return {m_base, m_form->draft(), m_moveSecrets->isChecked()};
}

void ServerDialog::test()
{
    m_error->hide();
    if (m_form->validate())
        m_probe->run(ProbeDraft{edit()});
}

void ServerDialog::save()
{
    if (!m_form->validate())
        return;
    m_probe->clear();
    m_save->setEnabled(false);
    m_host.send(SaveServer{edit()}, this, [this, name = m_form->draft().name](const Result<EditReceipt> &receipt) {
        m_save->setEnabled(true);
        if (!receipt) {
            m_error->setMessage(Tone::Error, receipt.error().message.toString());
            return;
        }
        accept();
        emit saved(name, *receipt);
    });
}

} // namespace patchbay
