#include "ui/import/importdialog.h"

#include "core/base/workerpool.h"
#include "core/catalog/builtincatalog.h"
#include "core/import/agentservers.h"
#include "models/common/format.h"
#include "ui/import/importcard.h"
#include "ui/theme/flatstyle.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/layouts.h"

#include <QCheckBox>
#include <QDropEvent>
#include <QFileDialog>
#include <QLabel>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QScrollArea>

namespace patchbay {

ImportDialog::ImportDialog(Host &host, QWidget *parent)
    : Dialog("importDialog", Format::onMachine(tr("Import servers"), host), parent)
    , m_host(host)
    , m_text(codeView("importText", tr("Text to import")))
    , m_status(paragraph(plainLabel({}, fonts::strong())))
    , m_fault(new ToneLabel(Tone::Error, fonts::body()))
    , m_catalogEntry(pushButton("importCatalogEntry", tr("Open in Catalog")))
    , m_cardList(column({}, space::section))
    , m_moveSecrets(new QCheckBox(tr("Keep secrets in .env, not in config.yaml")))
    , m_save(pushButton("importSave", tr("Add")))
{
    m_text->setTextInteractionFlags(Qt::TextEditorInteraction);
    m_text->setPlaceholderText(tr("Paste or drop JSON, YAML, a command line, a URL or an install link"));
    m_text->setFixedHeight(3 * metrics::controlHeight());
    m_text->viewport()->installEventFilter(this);
    m_status->setObjectName("importStatus");
    m_fault->setObjectName("importFault");
    m_moveSecrets->setObjectName("importMoveSecrets");
    m_moveSecrets->setChecked(true);
    FlatStyle::makePrimary(m_save);
    QPushButton *cancel = pushButton("cancel", tr("Cancel"));
    QPushButton *file = pushButton("importFile", tr("From a file…"));
    const QString destination = host.link().ssh.destination;
    QPushButton *onHost =
        pushButton("importFromAgents", destination.isEmpty() ? tr("From my agents") : tr("From the host’s agents"));
    QPushButton *local = pushButton("importFromThisComputer", tr("From this computer’s agents"));

    QWidget *body = scroller(widgetWith(
        column({paragraph(plainLabel(windowTitle(), fonts::title())), m_text, row({onHost, local, file, Stretch()}),
                m_status, m_fault, row({m_catalogEntry, Stretch()}), m_cardList, Stretch()},
               space::medium, {space::page, space::page, space::page, space::section})));
    local->setVisible(!destination.isEmpty());
    setLayout(column({Wide{body}, divider(),
                      row({m_moveSecrets, Stretch(), cancel, m_save}, space::control,
                          {space::page, space::medium, space::page, space::medium})},
                     0));
    m_save->setDefault(true);
    resize(720, std::min(720, parent->height() - space::page));
    m_text->setFocus();

    connect(m_text, &QPlainTextEdit::textChanged, this, &ImportDialog::readText);
    connect(m_moveSecrets, &QCheckBox::toggled, this, [this](bool moves) {
        for (ImportCard *card : std::as_const(m_cards))
            card->setMovesSecrets(moves);
    });
    connect(onHost, &QPushButton::clicked, this, &ImportDialog::findOnHost);
    connect(local, &QPushButton::clicked, this, &ImportDialog::findOnThisComputer);
    connect(file, &QPushButton::clicked, this, &ImportDialog::chooseFile);
    connect(m_catalogEntry, &QPushButton::clicked, this, [this] {
        accept();
        emit catalogEntryWanted(m_text->toPlainText().trimmed());
    });
    connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
    connect(m_save, &QPushButton::clicked, this, &ImportDialog::save);
    confirmDiscardIf([this] {
        return !m_text->toPlainText().trimmed().isEmpty()
               || std::ranges::any_of(findChildren<QLineEdit *>(), &QLineEdit::isModified);
    });
    findOnHost();
}

void ImportDialog::take(const QMimeData &data)
{
    if (const QUrl url = data.urls().value(0); url.isLocalFile())
        readFile(url.toLocalFile());
    else
        m_text->setPlainText(data.text());
}

/// The text field would take a dropped file for its address.
bool ImportDialog::eventFilter(QObject *watched, QEvent *event)
{
    if (event->type() != QEvent::Drop)
        return Dialog::eventFilter(watched, event);
    auto *drop = static_cast<QDropEvent *>(event);
    drop->setDropAction(Qt::CopyAction);
    drop->accept();
    take(*drop->mimeData());
    return true;
}

QObject *ImportDialog::startReading(const QString &status)
{
    delete m_reading;
    m_reading = new QObject(this);
    m_catalogEntry->hide();
    showCandidates({}, status, {});
    return m_reading;
}

void ImportDialog::findOnHost()
{
    m_text->clear();
    m_host.send(FindServers{}, startReading(tr("Looking for your agents’ servers…")),
                [this](const Result<FoundServers> &found) {
                    if (found)
                        showFound(candidatesOf(found->servers), found->problems);
                    else
                        showCandidates({}, {}, found.error().message.toString());
                });
}

void ImportDialog::findOnThisComputer()
{
    m_text->clear();
    runInPool(startReading(tr("Looking for your agents’ servers…")),
              std::bind_front(findAgentServers, Environment{.process = processVariables()}),
              [this](const AgentServers &found) {
                  QList<ImportCandidate> candidates;
                  for (const auto &[entry, agents] : found.servers)
                      candidates.append(ImportCandidate::of(entry, agents));
                  showFound(candidates, found.problems);
              });
}

void ImportDialog::readText()
{
    const QString text = m_text->toPlainText();
    QObject *reading = startReading({});
    if (const CatalogEntry *entry = builtInEntry(text.trimmed())) {
        showCandidates({}, tr("%1 is in the catalog").arg(entry->title), {});
        m_catalogEntry->show();
    } else if (!text.trimmed().isEmpty()) {
        runInPool(reading, std::bind_front(readImport, text), std::bind_front(&ImportDialog::showEntries, this));
    }
}

void ImportDialog::chooseFile()
{
    auto *chooser = new QFileDialog(this, tr("Import from a file"));
    chooser->setAttribute(Qt::WA_DeleteOnClose);
    chooser->setFileMode(QFileDialog::ExistingFile);
    connect(chooser, &QFileDialog::fileSelected, this, &ImportDialog::readFile);
    chooser->open();
}

/// A file's text is never shown, since it may hold secrets.
void ImportDialog::readFile(const QString &path)
{
    m_text->clear();
    runInPool(startReading({}), std::bind_front(readImportFile, path),
              std::bind_front(&ImportDialog::showEntries, this));
}

void ImportDialog::showEntries(const Result<QList<ImportedEntry>> &entries)
{
    if (entries)
        showCandidates(candidatesOf(*entries), {}, {});
    else
        showCandidates({}, {}, entries.error().message.toString());
}

void ImportDialog::showFound(const QList<ImportCandidate> &candidates, const QList<Message> &problems)
{
    QStringList faults;
    std::ranges::transform(problems, std::back_inserter(faults), &Message::toString);
    showCandidates(candidates,
                   candidates.isEmpty() ? tr("No servers were found in your agents’ configs.")
                                        : tr("Your agents have %Ln server(s)", nullptr, int(candidates.size())),
                   faults.join(u'\n'));
}

void ImportDialog::showCandidates(const QList<ImportCandidate> &candidates, const QString &status, const QString &fault)
{
    qDeleteAll(std::exchange(m_cards, {}));
    m_status->setText(status);
    m_status->setVisible(!status.isEmpty());
    m_fault->setMessage(fault);
    for (const ImportCandidate &candidate : candidates) {
        auto *card = new ImportCard(m_host, candidate, m_moveSecrets->isChecked(), candidates.size() == 1);
        m_cardList->addWidget(m_cards.emplaceBack(card));
        connect(card, &ImportCard::changed, this, &ImportDialog::updateButton);
    }
    tabInLayoutOrder(this);
    updateButton();
}

QList<ImportCard *> ImportDialog::chosenCards() const
{
    QList<ImportCard *> chosen = m_cards;
    chosen.removeIf(std::not_fn(&ImportCard::isChosen));
    return chosen;
}

void ImportDialog::updateButton()
{
    const QList<ImportCard *> chosen = chosenCards();
    m_save->setText(chosen.isEmpty() ? tr("Add") : tr("Add %Ln server(s)", nullptr, int(chosen.size())));
    m_save->setEnabled(!chosen.isEmpty() && std::ranges::all_of(chosen, &ImportCard::isReady));
}

void ImportDialog::save()
{
    QList<ImportItem> items;
    std::ranges::transform(chosenCards(), std::back_inserter(items), &ImportCard::item);
    setEnabled(false);
    addImported(m_host, items, this, [this, first = items.first().edit.draft.name](const Result<EditReceipt> &receipt) {
        setEnabled(true);
        if (!receipt) {
            m_fault->setMessage(receipt.error().message.toString());
            findChild<QScrollArea *>()->ensureWidgetVisible(m_fault);
            return;
        }
        accept();
        emit saved(first, *receipt);
    });
}

} // namespace patchbay
