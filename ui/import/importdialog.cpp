#include "ui/import/importdialog.h"

#include "core/base/workerpool.h"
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
    , m_sources(new FlowLayout(new QWidget))
    , m_fault(new ToneLabel(Tone::Error, fonts::body()))
    , m_cardList(column({}, space::section))
    , m_moveSecrets(new QCheckBox(tr("Keep secrets in .env, not in config.yaml")))
    , m_save(pushButton("importSave", tr("Add")))
{
    m_text->setTextInteractionFlags(Qt::TextEditorInteraction);
    m_text->setPlaceholderText(tr("Paste or drop JSON, YAML, a command line, a URL or an install link"));
    m_text->setFixedHeight(4 * metrics::controlHeight());
    m_text->viewport()->installEventFilter(this);
    m_fault->setObjectName("importFault");
    m_moveSecrets->setObjectName("importMoveSecrets");
    m_moveSecrets->setChecked(true);
    FlatStyle::makePrimary(m_save);
    QPushButton *cancel = pushButton("cancel", tr("Cancel"));
    QPushButton *file = pushButton("importFile", tr("From a file…"));
    m_sources->addWidget(file);

    QWidget *body =
        scroller(widgetWith(column({paragraph(plainLabel(windowTitle(), fonts::title())), m_text,
                                    m_sources->parentWidget(), m_fault, m_cardList, Stretch()},
                                   space::medium, {space::page, space::page, space::page, space::section})));
    setLayout(column({Wide{body}, divider(),
                      row({m_moveSecrets, Stretch(), cancel, m_save}, space::control,
                          {space::page, space::medium, space::page, space::medium})},
                     0));
    m_save->setDefault(true);
    resize(720, std::min(720, parent->height() - space::page));
    m_text->setFocus();

    connect(m_text, &QPlainTextEdit::textChanged, this, [this] {
        read([text = m_text->toPlainText()] {
            return text.trimmed().isEmpty() ? Result<QList<ImportedEntry>>(QList<ImportedEntry>()) : readImport(text);
        });
    });
    connect(m_moveSecrets, &QCheckBox::toggled, this, [this](bool moves) {
        for (ImportCard *card : std::as_const(m_cards))
            card->setMovesSecrets(moves);
    });
    connect(file, &QPushButton::clicked, this, &ImportDialog::chooseFile);
    connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
    connect(m_save, &QPushButton::clicked, this, &ImportDialog::saveNext);
    runInPool(
        this, [environment = Environment{{}, processVariables()}] { return findAgentConfigs(environment); },
        [this](const QList<AgentConfig> &configs) { offerSources(configs); });
    updateButton();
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

void ImportDialog::offerSources(const QList<AgentConfig> &configs)
{
    for (const auto &[agent, path] : configs) {
        QPushButton *button = pushButton("importFrom/" + agent, tr("From %1").arg(agent));
        button->setToolTip(Format::plainToolTip(path));
        m_sources->addWidget(button);
        connect(button, &QPushButton::clicked, this, [this, file = path] { readFile(file); });
    }
    tabInLayoutOrder(this);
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
    read([path] { return readImportFile(path); });
}

void ImportDialog::read(Reading reading)
{
    delete m_reading;
    m_reading = new QObject(this);
    showEntries(QList<ImportedEntry>());
    runInPool(m_reading, std::move(reading),
              [this](const Result<QList<ImportedEntry>> &entries) { showEntries(entries); });
}

void ImportDialog::showEntries(const Result<QList<ImportedEntry>> &entries)
{
    qDeleteAll(std::exchange(m_cards, {}));
    m_fault->setMessage(entries ? QString() : entries.error().message.toString());
    for (const ImportedEntry &entry : entries ? *entries : QList<ImportedEntry>()) {
        m_cardList->addWidget(m_cards.emplaceBack(new ImportCard(m_host, entry, m_moveSecrets->isChecked())));
        connect(m_cards.last(), &ImportCard::changed, this, &ImportDialog::updateButton);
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

/// After a refusal, what has not been added is still there.
void ImportDialog::saveNext()
{
    ImportCard *card = chosenCards().value(0);
    if (!card) {
        accept();
        return;
    }
    setEnabled(false);
    m_host.send(SaveServer{card->edit()}, this, [this, card](const Result<EditReceipt> &receipt) {
        setEnabled(true);
        if (!receipt) {
            card->showRefusal(receipt.error());
            updateButton();
            return;
        }
        emit saved(card->edit().draft.name, *receipt);
        m_cards.removeOne(card);
        delete card;
        saveNext();
    });
}

} // namespace patchbay
