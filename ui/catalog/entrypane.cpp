#include "ui/catalog/entrypane.h"

#include "models/common/format.h"
#include "ui/catalog/addedview.h"
#include "ui/catalog/cardgrid.h"
#include "ui/catalog/installform.h"
#include "ui/catalog/runtimeline.h"
#include "ui/theme/flatstyle.h"
#include "ui/theme/painting.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/layouts.h"
#include "ui/widgets/linkbutton.h"

#include <QAction>
#include <QApplication>
#include <QPainter>
#include <QScrollArea>

namespace patchbay {

namespace {

class Monogram final : public QWidget
{
public:
    explicit Monogram(const CatalogEntry &entry)
        : m_entry(entry)
    {
        setFixedSize(metrics::controlHeight(), metrics::controlHeight());
    }

private:
    void paintEvent(QPaintEvent *) override
    {
        QPainter painter(this);
        paintMonogram(painter, rect(), m_entry, Colors::of(palette()));
    }

    const CatalogEntry &m_entry;
};

} // namespace

EntryPane::EntryPane(InstallStore &store)
    : m_store(store)
    , m_monogram(new Monogram(m_entry))
    , m_title(new ElidedLabel(fonts::heading(), QPalette::WindowText))
    , m_publisher(new ElidedLabel(fonts::secondary(), QPalette::PlaceholderText, Qt::ElideMiddle))
    , m_scroller(scroller(new QWidget))
    , m_add(pushButton("catalogAdd", tr("Add server")))
    , m_addAnother(new LinkButton("catalogAddAnother", tr("Add again")))
    , m_showServer(pushButton("catalogShowServer", tr("Show in Servers")))
{
    setObjectName("catalogPane");
    FlatStyle::makePrimary(m_add);
    m_scroller->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    QPushButton *close = pushButton("catalogClose", {});
    close->setIcon(themedIcon("close"));
    close->setFlat(true);
    close->setFixedWidth(metrics::controlHeight());
    close->setAccessibleName(tr("Close"));
    setLayout(column({row({m_monogram, Wide{widgetWith(column({m_title, m_publisher}, 0))}, close}, space::control,
                          {space::page, space::section, space::medium, space::medium}),
                      Wide{m_scroller},
                      row({m_addAnother, Stretch(), m_showServer, m_add}, space::control,
                          {space::page, space::medium, space::page, space::section})},
                     0));

    QAction *escape = escapeAction(this);
    escape->setShortcutContext(Qt::WidgetWithChildrenShortcut);
    connect(escape, &QAction::triggered, this, &EntryPane::closeWanted);
    connect(close, &QPushButton::clicked, this, &EntryPane::closeWanted);
    connect(m_add, &QPushButton::clicked, this, [this] { m_form->submit(); });
    connect(m_addAnother, &QPushButton::clicked, this, [this] { present({}); });
    connect(m_showServer, &QPushButton::clicked, this, [this] { emit serverWanted(m_server); });
    connect(&store, &InstallStore::configChanged, this, [this] {
        if (!m_server.isEmpty() && !m_store.servers().host().server(m_server))
            present(m_store.addedAs(m_entry));
    });
}

void EntryPane::showEntry(const CatalogEntry &entry)
{
    if (entry == m_entry && !isHidden())
        return;
    m_entry = entry;
    m_title->setText(entry.title);
    m_publisher->setText(tr("By %1").arg(entry.publisher));
    m_monogram->update();
    present(m_store.addedAs(entry));
}

void EntryPane::present(const QString &server)
{
    const bool hadFocus = isAncestorOf(QApplication::focusWidget());
    m_server = server;
    m_form = nullptr;
    QBoxLayout *body = column({makeAbout()}, space::section, {space::page, 0, space::page, 0});
    if (!server.isEmpty()) {
        body->addWidget(new AddedView(m_store, server));
        if (!m_entry.isHosted()) {
            auto *runtime = new RuntimeLine(m_store.servers().host(), m_entry.runtime);
            connect(runtime, &RuntimeLine::linkWanted, this, &EntryPane::linkWanted);
            body->addWidget(runtime);
        }
    } else if (m_entry.refusal.isEmpty()) {
        m_form = new InstallForm(m_store, m_entry);
        body->addWidget(m_form);
        connect(m_form, &InstallForm::linkWanted, this, &EntryPane::linkWanted);
        connect(m_form, &InstallForm::added, this, [this, form = m_form](const QString &name) {
            if (form == m_form)
                present(name);
        });
        connect(m_form, &InstallForm::faultShown, this, [this](QWidget *place) {
            QTimer::singleShot(0, place, [this, place] { m_scroller->ensureWidgetVisible(place); });
        });
    }
    body->addStretch(1);

    // The old form may be the sender of the signal that led here.
    QWidget *old = m_scroller->takeWidget();
    old->deleteLater();
    QWidget *content = widgetWith(body);
    content->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_scroller->setWidget(content);
    m_add->setVisible(m_form != nullptr);
    m_addAnother->setVisible(!server.isEmpty() && m_entry.refusal.isEmpty());
    m_showServer->setVisible(!server.isEmpty());
    tabInLayoutOrder(parentWidget());
    if (hadFocus)
        focusFirstStep();
}

QLayout *EntryPane::makeAbout()
{
    QBoxLayout *about = column({paragraph(plainLabel(m_entry.description.toString()))});
    if (!m_entry.isUnreviewed)
        return about;
    auto *banner = new Banner("catalogCaution");
    about->addWidget(banner);
    if (m_entry.refusal.isEmpty())
        banner->setMessage(
            Tone::Attention,
            tr("Unreviewed: anyone can publish to a registry. Add it only if you trust %1.").arg(m_entry.publisher));
    else
        banner->setMessage(Tone::Error, tr("This server cannot be added. %1").arg(m_entry.refusal.toString()));
    for (const Message &note : std::as_const(m_entry.notes))
        about->addWidget(paragraph(mutedLabel(note.toString())));
    if (!m_entry.source.isEmpty()) {
        auto *link = new LinkButton("catalogSource", tr("Open website"));
        link->setToolTip(Format::plainToolTip(m_entry.source));
        about->addWidget(link);
        connect(link, &QPushButton::clicked, this, [this] { emit linkWanted(m_entry.source); });
    }
    return about;
}

void EntryPane::focusFirstStep()
{
    if (QWidget *field = m_form ? m_form->firstEmptyField() : nullptr)
        field->setFocus();
    else if (m_form || !m_server.isEmpty())
        (m_form ? m_add : m_showServer)->setFocus();
}

} // namespace patchbay
