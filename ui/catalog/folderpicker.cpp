#include "ui/catalog/folderpicker.h"

#include "models/common/format.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/labels.h"

#include <QFileDialog>
#include <QListWidget>
#include <QPointer>

namespace patchbay {

namespace {

/// The desktop's own chooser cannot see another machine.
class RemoteFolderDialog final : public Dialog
{
    Q_DECLARE_TR_FUNCTIONS(patchbay::FolderPicker)

public:
    RemoteFolderDialog(Host &host, QWidget *parent, std::function<void(const QString &)> chosen)
        : Dialog("folderDialog", Format::onMachine(title(), host), parent)
        , m_host(host)
        , m_chosen(std::move(chosen))
        , m_path(textField("folderPath", "~"))
        , m_list(new QListWidget)
        , m_problem(new ToneLabel(Tone::Error, fonts::secondary()))
    {
        m_path->setAccessibleName(tr("Folder"));
        m_list->setObjectName("folderList");
        m_list->setAccessibleName(tr("Folders in it"));
        m_list->setMinimumHeight(14 * fontMetrics().height());
        m_list->setSpacing(2);
        m_problem->setObjectName("folderProblem");
        QPushButton *up = pushButton("folderUp", tr("Up"));
        QPushButton *choose = pushButton("folderChoose", tr("Choose"));
        layOut(tr("Double-click a folder to look into it, or type a path."),
               {row({Wide{m_path}, up}), m_list, m_problem}, choose);
        choose->setDefault(false); // Enter opens a folder.

        connect(up, &QPushButton::clicked, this, [this] { list(m_folder + "/.."); });
        connect(m_path, &QLineEdit::returnPressed, this, [this] { list(m_path->text()); });
        connect(m_path, &QLineEdit::textEdited, m_list, &QListWidget::clearSelection);
        connect(m_list, &QListWidget::itemActivated, this,
                [this](const QListWidgetItem *item) { list(pathOf(*item)); });
        connect(m_list, &QListWidget::itemSelectionChanged, this, [this] {
            if (const QListWidgetItem *item = m_list->selectedItems().value(0))
                m_path->setText(pathOf(*item));
        });
        connect(choose, &QPushButton::clicked, this, [this] { list(m_path->text(), true); });
    }

    static QString title() { return tr("Choose a folder"); }

    void list(const QString &path, bool isChoice = false)
    {
        delete m_request;
        m_request = m_host.send(ListFolders{path}, this, [this, isChoice](const Result<FolderListing> &listing) {
            m_request.clear();
            if (!listing) {
                m_problem->setMessage(listing.error().message.toString());
            } else if (isChoice) {
                accept();
                m_chosen(listing->path);
            } else {
                present(*listing);
            }
        });
    }

private:
    QString pathOf(const QListWidgetItem &item) const { return QDir::cleanPath(m_folder + u'/' + item.text()); }

    void present(const FolderListing &listing)
    {
        m_folder = listing.path;
        m_list->clear();
        m_list->addItems(listing.folders);
        m_path->setText(m_folder);
        m_problem->setMessage(listing.isCut ? tr("It has more folders than are shown. Type the path.") : QString());
    }

    Host &m_host;
    std::function<void(const QString &)> m_chosen;
    QLineEdit *m_path;
    QListWidget *m_list;
    ToneLabel *m_problem;
    QString m_folder = "~";
    QPointer<Request> m_request;
};

} // namespace

void pickFolder(Host &host, QWidget *parent, const QString &start, const std::function<void(const QString &)> &chosen)
{
    if (!host.link().ssh.destination.isEmpty()) {
        auto *dialog = new RemoteFolderDialog(host, parent, chosen);
        dialog->list(start.isEmpty() ? "~" : start);
        dialog->open();
        return;
    }
    auto *chooser = new QFileDialog(parent, RemoteFolderDialog::title(),
                                    expandTilde(start.isEmpty() ? "~" : start, QDir::homePath()));
    chooser->setObjectName("folderChooser");
    chooser->setAttribute(Qt::WA_DeleteOnClose);
    chooser->setFileMode(QFileDialog::Directory);
    chooser->setOption(QFileDialog::ShowDirsOnly);
    QObject::connect(chooser, &QFileDialog::fileSelected, parent, chosen);
    chooser->open();
}

} // namespace patchbay
