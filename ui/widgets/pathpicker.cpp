#include "ui/widgets/pathpicker.h"

#include "models/common/format.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/labels.h"

#include <QFileDialog>
#include <QListWidget>
#include <QPointer>

namespace patchbay {

namespace {

enum class PathKind { Folder, File };

/// The desktop's own chooser cannot see another machine.
class RemoteFolderDialog final : public Dialog
{
    Q_DECLARE_TR_FUNCTIONS(patchbay::FolderPicker)

public:
    RemoteFolderDialog(Host &host, PathKind kind, QWidget *parent, std::function<void(const QString &)> chosen)
        : Dialog("folderDialog", Format::onMachine(title(kind), host), parent)
        , m_host(host)
        , m_wantsFile(kind == PathKind::File)
        , m_chosen(std::move(chosen))
        , m_path(textField("folderPath", "~"))
        , m_list(new QListWidget)
        , m_problem(new ToneLabel(Tone::Error, fonts::secondary()))
    {
        m_path->setAccessibleName(tr("Path"));
        m_list->setObjectName("folderList");
        m_list->setAccessibleName(tr("Folder contents"));
        m_list->setMinimumHeight(14 * fontMetrics().height());
        m_list->setSpacing(2);
        m_problem->setObjectName("folderProblem");
        QPushButton *up = pushButton("folderUp", tr("Up"));
        QPushButton *choose = pushButton("folderChoose", tr("Choose"));
        layOut(tr("Double-click a folder to open it, or type a path."), {row({Wide{m_path}, up}), m_list, m_problem},
               choose);
        choose->setDefault(false); // Enter opens a folder.

        connect(up, &QPushButton::clicked, this, [this] { list(m_folder + "/.."); });
        connect(m_path, &QLineEdit::returnPressed, this, [this] { enter(m_path->text()); });
        connect(m_path, &QLineEdit::textEdited, m_list, &QListWidget::clearSelection);
        connect(m_list, &QListWidget::itemActivated, this,
                [this](const QListWidgetItem *item) { enter(pathOf(*item)); });
        connect(m_list, &QListWidget::itemSelectionChanged, this, [this] {
            if (const QListWidgetItem *item = m_list->selectedItems().value(0))
                m_path->setText(pathOf(*item));
        });
        connect(choose, &QPushButton::clicked, this, [this] {
            if (m_wantsFile)
                enter(m_path->text());
            else
                request(m_path->text(), [this](const FolderListing &listing) { finish(listing.path); });
        });
    }

    static QString title(PathKind kind) { return kind == PathKind::File ? tr("Choose a file") : tr("Choose a folder"); }

    void list(const QString &path) { request(path, std::bind_front(&RemoteFolderDialog::present, this)); }

private:
    void request(const QString &folder, std::function<void(const FolderListing &)> next)
    {
        delete m_request;
        m_request = m_host.send(ListFolders{folder, m_wantsFile}, this,
                                [this, next = std::move(next)](const Result<FolderListing> &listing) {
                                    m_request.clear();
                                    if (listing)
                                        next(*listing);
                                    else
                                        m_problem->setMessage(listing.error().message.toString());
                                });
    }

    /// Opens a folder, or chooses a file. Only the folder around the path can tell which it is.
    void enter(const QString &path)
    {
        const QString name = path.section(u'/', -1);
        if (!m_wantsFile || !path.contains(u'/') || QStringList{"", ".", ".."}.contains(name)) {
            list(path);
            return;
        }
        request(path.chopped(name.size()), [this, path, name](const FolderListing &around) {
            if (around.folders.contains(name))
                list(path);
            else if (around.files.contains(name) || around.isCut)
                finish(QDir::cleanPath(around.path + u'/' + name));
            else
                m_problem->setMessage(tr("There is no file named “%1” in %2.").arg(name, around.path));
        });
    }

    void finish(const QString &path)
    {
        accept();
        m_chosen(path);
    }

    QString pathOf(const QListWidgetItem &item) const { return QDir::cleanPath(m_folder + u'/' + item.text()); }

    void present(const FolderListing &listing)
    {
        m_folder = listing.path;
        m_list->clear();
        for (const QString &folder : listing.folders)
            m_list->addItem(m_wantsFile ? folder + u'/' : folder);
        m_list->addItems(listing.files);
        m_path->setText(m_folder);
        m_problem->setMessage(listing.isCut ? tr("This folder has more items than are shown. Type the path.")
                                            : QString());
    }

    Host &m_host;
    bool m_wantsFile;
    std::function<void(const QString &)> m_chosen;
    QLineEdit *m_path;
    QListWidget *m_list;
    ToneLabel *m_problem;
    QString m_folder = "~";
    QPointer<Request> m_request;
};

void pickPath(Host &host, PathKind kind, QWidget *parent, const QString &start,
              const std::function<void(const QString &)> &chosen)
{
    if (!host.link().ssh.destination.isEmpty()) {
        auto *dialog = new RemoteFolderDialog(host, kind, parent, chosen);
        dialog->list(start.isEmpty() ? "~" : start);
        dialog->open();
        return;
    }
    auto *chooser = new QFileDialog(parent, RemoteFolderDialog::title(kind),
                                    expandTilde(start.isEmpty() ? "~" : start, QDir::homePath()));
    chooser->setObjectName("folderChooser");
    chooser->setAttribute(Qt::WA_DeleteOnClose);
    chooser->setFileMode(kind == PathKind::File ? QFileDialog::ExistingFile : QFileDialog::Directory);
    chooser->setOption(QFileDialog::ShowDirsOnly, kind == PathKind::Folder);
    // A program such as a virtual environment's python works only through its link.
    chooser->setOption(QFileDialog::DontResolveSymlinks, kind == PathKind::File);
    QObject::connect(chooser, &QFileDialog::fileSelected, parent, chosen);
    chooser->open();
}

} // namespace

void pickFolder(Host &host, QWidget *parent, const QString &start, const std::function<void(const QString &)> &chosen)
{
    pickPath(host, PathKind::Folder, parent, start, chosen);
}

void pickFile(Host &host, QWidget *parent, const QString &start, const std::function<void(const QString &)> &chosen)
{
    pickPath(host, PathKind::File, parent, start, chosen);
}

} // namespace patchbay
