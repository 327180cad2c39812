#include "ui/form/serverdialog.h"

#include "core/catalog/addedservers.h"
#include "models/common/format.h"
#include "ui/form/draftsaver.h"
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

namespace {

QString serverDialogTitle(ServerDialog::Purpose purpose)
{
    switch (purpose) {
    case ServerDialog::Purpose::Add:
        return ServerDialog::tr("Add a server");
    case ServerDialog::Purpose::Edit:
        return ServerDialog::tr("Edit server");
    case ServerDialog::Purpose::Duplicate:
        return ServerDialog::tr("Duplicate server");
    }
    return {};
}

} // namespace

ServerDialog::ServerDialog(Host &host, Purpose purpose, const QString &server, QWidget *parent)
    : Dialog("serverDialog", Format::onMachine(serverDialogTitle(purpose), host), parent)
    , m_host(host)
    , m_purpose(purpose)
    , m_saver(new DraftSaver(host, this))
    , m_form(new ServerForm(host))
    , m_moveSecrets(new QCheckBox(tr("Keep secrets in .env, not in config.yaml")))
    , m_sandboxed(new QCheckBox(tr("Run in a sandbox, without my files or the network")))
    , m_probe(new ProbeView(host))
    , m_scroller(scroller(new QWidget))
    , m_error(new Banner("formError", {space::page, space::medium, space::page, 0}))
    , m_reveal(pushButton("formReveal", tr("Reveal secrets")))
    , m_save(pushButton("formSave", purpose == Purpose::Edit ? tr("Save") : tr("Add server")))
{
    m_moveSecrets->setObjectName("formMoveSecrets");
    m_moveSecrets->setChecked(true);
    m_moveSecrets->setToolTip(
        tr("Tokens, keys and passwords that you type here are saved in .env. config.yaml only names their variables."));
    m_sandboxed->setObjectName("formSandboxed");
    m_sandboxed->setToolTip(tr("You can allow folders and hosts afterwards, in the server’s Settings tab."));
    m_reveal->setCheckable(true);
    FlatStyle::makePrimary(m_save);
    QPushButton *testButton = pushButton("formTest", tr("Test connection"));
    QPushButton *cancel = pushButton("formCancel", tr("Cancel"));

    auto *catalog = new LinkButton("formCatalog", tr("Browse the catalog"));
    QWidget *hint = widgetWith(row({mutedLabel(tr("Don’t know the command?")), catalog, Stretch()}));
    auto *sandbox = new Banner("formSandbox");

    m_scroller->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_scroller->setWidget(
        widgetWith(column({column({paragraph(plainLabel(windowTitle(), fonts::title())), hint}, space::tiny), sandbox,
                           m_form, column({m_moveSecrets, m_sandboxed}), m_probe, Stretch()},
                          space::section, {space::page, space::page, space::page, space::section})));
    setLayout(column({Wide{m_scroller}, divider(), m_error,
                      row({testButton, m_reveal, Stretch(), cancel, m_save}, space::control,
                          {space::page, space::medium, space::page, space::medium})},
                     0));
    hint->setVisible(purpose == Purpose::Add);
    const ServerStatus *status = purpose == Purpose::Add ? nullptr : host.server(server);
    sandbox->setMessage(Tone::Neutral,
                        status && status->sandbox ? describeSandbox(*status->sandbox).toString() : QString());
    m_save->setDefault(true);
    resize(680, std::min(660, parent->height() - space::page));

    QStringList takenNames = host.config().serverNames;
    if (purpose == Purpose::Edit)
        takenNames.removeOne(server);
    m_form->setTakenNames(takenNames);
    m_form->focusName();
    connect(m_form, &ServerForm::changed, m_probe, &ProbeView::clear);
    const auto offerSandbox = [this] {
        m_sandboxed->setVisible(m_purpose == Purpose::Add && m_host.config().hasSandbox()
                                && m_form->draft().transport == TransportKind::Stdio);
    };
    connect(m_form, &ServerForm::changed, this, offerSandbox);
    offerSandbox();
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
    connect(catalog, &QAbstractButton::clicked, this, [this] {
        if (askBeforeClosing([this] { emit catalogWanted(); }))
            return;
        reject();
        emit catalogWanted();
    });
    connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
    connect(m_save, &QPushButton::clicked, this, &ServerDialog::save);
    connect(m_probe, &ProbeView::connectionFailed, m_form, &ServerForm::suggestFixFor);
    connect(m_saver, &DraftSaver::asked, this, [this] { m_save->setEnabled(true); });
    connect(m_saver, &DraftSaver::finished, this, &ServerDialog::finishSaving);
    m_untouched = m_form->draft();
    confirmDiscardIf([this] { return concealedDraft() != m_untouched; });
    if (purpose == Purpose::Add)
        m_form->suggestNames();
    else
        load(server);
}

void ServerDialog::load(const QString &server)
{
    m_save->setEnabled(false);
    m_form->setEnabled(false); // The answer would replace whatever was typed meanwhile.
    m_host.send(ReadDraft{server}, this, [this, server](Result<EntryDraft> draft) {
        if (!draft) {
            m_error->setMessage(Tone::Error, draft.error().message.toString());
            return;
        }
        if (m_purpose == Purpose::Duplicate)
            draft->name = freeName(server, m_host.config().serverNames);
        m_form->setDraft(*draft);
        m_form->setRevealed(false);
        m_untouched = m_form->draft(); // As the form gives it back, so that an untouched field never counts as changed.
        m_base = m_untouched;
        m_base->name = server;
        m_save->setEnabled(true);
        m_form->setEnabled(true);
        m_form->focusName();
        if (const ServerStatus *status = m_host.server(server); status && m_purpose == Purpose::Edit)
            showFailure(*status);
    });
}

void ServerDialog::showFailure(const ServerStatus &status)
{
    if (!status.error || status.wantsSignIn())
        return;
    m_error->setMessage(Tone::Attention, status.error->message.toString());
    m_form->suggestFixFor(*status.error);
    if (QWidget *field = m_form->fieldAtFault(status)) {
        field->setFocus();
        m_scroller->ensureWidgetVisible(field);
    }
}

void ServerDialog::setRevealed(bool revealed)
{
    m_form->setRevealed(revealed);
    m_reveal->setText(revealed ? tr("Hide secrets") : tr("Reveal secrets"));
    if (!revealed && m_revealed) {
        m_form->setDraft(concealedDraft());
        m_keys = {};
    } else if (revealed && m_base) {
        m_host.send(ReadDraft{m_base->name, true}, this, [this](const Result<EntryDraft> &stored) {
            if (stored)
                reveal(*stored);
            else
                refuseReveal(stored.error());
        });
    }
}

void ServerDialog::reveal(const EntryDraft &stored)
{
    if (!m_reveal->isChecked())
        return;
    m_revealed = stored;
    m_form->setDraft(unmaskedDraft(m_form->draft(), stored));
    const QStringList variables = variablesIn(m_form->draft());
    if (variables.isEmpty())
        return;
    m_host.send(RevealVariables{variables}, this, [this](const Result<NamedValues> &values) {
        if (!values)
            refuseReveal(values.error());
        else if (m_reveal->isChecked())
            m_form->setDraft(m_keys.fillIn(m_keys.withReferences(m_form->draft()), *values));
    });
}

void ServerDialog::refuseReveal(const Error &error)
{
    m_error->setMessage(Tone::Error, error.message.toString());
    m_reveal->setChecked(false);
}

EntryDraft ServerDialog::concealedDraft() const
{
    const EntryDraft draft = m_keys.withReferences(m_form->draft());
    // Only what is in the file can be masked again: the engine could not restore anything else.
    return m_revealed ? remaskedDraft(unmaskedDraft(draft, *m_revealed), *m_revealed) : draft;
}

DraftEdit ServerDialog::edit() const
{
    const EntryDraft draft = m_keys.withReferences(m_form->draft());
    return {m_base, m_sandboxed->isChecked() ? sandboxedDraft(draft) : draft, m_moveSecrets->isChecked()};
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
    if (m_purpose == Purpose::Duplicate)
        m_host.send(DuplicateServer{edit()}, this, std::bind_front(&ServerDialog::finishSaving, this));
    else
        m_saver->save(edit());
}

void ServerDialog::finishSaving(const Result<EditReceipt> &receipt)
{
    m_save->setEnabled(true);
    if (!receipt) {
        m_error->setMessage(Tone::Error, receipt.error().message.toString());
        return;
    }
    accept();
    emit saved(m_form->draft().name, *receipt);
}

} // namespace patchbay
