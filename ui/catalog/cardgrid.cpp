#include "ui/catalog/cardgrid.h"

#include "ui/theme/metrics.h"
#include "ui/theme/painting.h"

#include <QKeyEvent>
#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>
#include <QTextLayout>

namespace patchbay {

namespace {

constexpr int cardGap = space::medium;
constexpr int cardPadding = 14;
constexpr int cardTextLines = 2;

int cardHeadHeight()
{
    return std::max(metrics::controlHeight(),
                    QFontMetrics(fonts::strong()).height() + QFontMetrics(fonts::secondary()).height());
}

int cardHeight()
{
    return 2 * cardPadding + cardHeadHeight() + cardTextLines * QFontMetrics(fonts::body()).lineSpacing()
           + 2 * space::control + metrics::pillHeight() - space::tiny;
}

/// Wraps the text, and elides its last line.
void paintCardText(QPainter &painter, QRect line, const QString &text, const TextStyle &style)
{
    QTextLayout layout(text, style.font);
    layout.beginLayout();
    for (int number = 1; number <= cardTextLines; ++number) {
        QTextLine laid = layout.createLine();
        if (!laid.isValid())
            break;
        laid.setLineWidth(line.width() - 2);
        paintText(painter, line, text.mid(laid.textStart(), number < cardTextLines ? laid.textLength() : -1).trimmed(),
                  style);
        line.translate(0, line.height());
    }
    layout.endLayout();
}

class CardDelegate final : public QStyledItemDelegate
{
public:
    CardDelegate(CardGrid &grid, const CatalogModel &model)
        : QStyledItemDelegate(&grid)
        , m_grid(grid)
        , m_model(model)
    {}

    QSize sizeHint(const QStyleOptionViewItem &, const QModelIndex &) const override
    {
        return m_grid.gridSize().expandedTo({1, 1});
    }

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        const Colors &colors = Colors::of(option.palette);
        const CatalogEntry &entry = m_model.entryAt(index.row());
        const QRect card = option.rect.adjusted(0, 0, -cardGap, -cardGap);
        const bool isFocused = option.state.testFlag(QStyle::State_HasFocus);
        const bool isSelected = option.state.testFlag(QStyle::State_Selected);
        const bool isHovered = option.state.testFlag(QStyle::State_MouseOver);
        painter->save();
        paintPanel(*painter, card, metrics::panelRadius, isHovered && !isSelected ? colors.hover : colors.control,
                   isSelected ? colors.accent : colors.line);
        if (isSelected || (isFocused && option.state.testFlag(QStyle::State_KeyboardFocusChange)))
            paintFocusRing(*painter, card, metrics::panelRadius, colors);

        const QRect inside = card.adjusted(cardPadding, cardPadding, -cardPadding, space::tiny - cardPadding);
        const QRect head(inside.topLeft(), QSize(inside.width(), cardHeadHeight()));
        paintHead(*painter, head, entry, colors);
        const QRect firstLine(inside.left(), head.bottom() + 1 + space::control, inside.width(),
                              QFontMetrics(fonts::body()).lineSpacing());
        paintCardText(*painter, firstLine, index.data(Qt::AccessibleDescriptionRole).toString(),
                      {fonts::body(), colors.muted});
        paintFoot(*painter, inside.adjusted(0, inside.height() - metrics::pillHeight(), 0, 0), index, colors);
        painter->restore();
    }

private:
    static void paintHead(QPainter &painter, const QRect &head, const CatalogEntry &entry, const Colors &colors)
    {
        paintMonogram(painter, leadingSquare(head, metrics::controlHeight()), entry, colors);
        QRect title = head.adjusted(metrics::controlHeight() + space::control, 0, 0, 0);
        if (entry.isUnreviewed) {
            title.setHeight(head.height() / 2);
            paintText(painter, title.translated(0, title.height()), entry.publisher,
                      {fonts::secondary(), colors.muted, Qt::AlignLeft, Qt::ElideMiddle});
        }
        paintText(painter, title, entry.title, {fonts::strong(), colors.text});
    }

    void paintFoot(QPainter &painter, QRect foot, const QModelIndex &index, const Colors &colors) const
    {
        const CatalogEntry &entry = m_model.entryAt(index.row());
        const bool isAdded = index.data(CatalogModel::IsAddedRole).toBool();
        const bool isRefused = !entry.refusal.isEmpty();
        if (isAdded || (entry.isUnreviewed && !isRefused)) {
            const QString word = isAdded              ? CatalogModel::tr("Added")
                                 : entry.isDeprecated ? CatalogModel::tr("Deprecated")
                                                      : CatalogModel::tr("Unreviewed");
            const Tone tone = isAdded ? Tone::Good : entry.isDeprecated ? Tone::Attention : Tone::Neutral;
            const int width = pillWidth(word, isAdded);
            paintPill(painter, foot.adjusted(foot.width() - width, 0, 0, 0), word, isAdded ? "check" : "",
                      colors[tone]);
            foot.adjust(0, 0, -width - space::tiny, 0);
        }
        paintText(painter, foot, index.data(CatalogModel::NeedsRole).toString(),
                  {fonts::secondary(), isRefused ? colors[Tone::Error].text : colors.muted});
    }

    const CardGrid &m_grid;
    const CatalogModel &m_model;
};

} // namespace

void paintMonogram(QPainter &painter, const QRect &rect, const CatalogEntry &entry, const Colors &colors)
{
    const QByteArray id = entry.id.toUtf8();
    const ToneColors &tone = colors[entry.isUnreviewed ? Tone::Neutral : Tone(qChecksum(id) % int(Tone::Neutral))];
    const QString letters = QString::fromUcs4(entry.title.toStdU32String().substr(0, 2).c_str());
    paintPanel(painter, rect, metrics::panelRadius, tone.fill);
    paintText(painter, rect, letters.left(1).toUpper() + letters.mid(1).toLower(),
              {fonts::strong(), tone.text, Qt::AlignHCenter, Qt::ElideNone});
}

CardGrid::CardGrid(CatalogModel &model)
{
    setObjectName("catalogGrid");
    setAccessibleName(tr("Servers to add"));
    setModel(&model);
    setItemDelegate(new CardDelegate(*this, model));
    setFrameShape(NoFrame);
    setFlow(LeftToRight);
    setWrapping(true);
    setResizeMode(Adjust);
    setEditTriggers(NoEditTriggers);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setViewportMargins(space::page, 0, 0, 0);
    viewport()->setAttribute(Qt::WA_Hover);
    viewport()->setBackgroundRole(QPalette::Window);
    verticalScrollBar()->setSingleStep(space::page);
    connect(this, &QListView::clicked, this, &CardGrid::opened);
}

void CardGrid::resizeEvent(QResizeEvent *event)
{
    // The view keeps room for its scroll bar, whether that shows or not.
    const int room = width() - space::page - verticalScrollBar()->sizeHint().width() - 1;
    // Cards give up some width before a small window drops to fewer than three columns.
    const int em = fontMetrics().height();
    const int columns = std::max(std::clamp(room / (14 * em + cardGap), 1, 3), room / (17 * em + cardGap));
    const QSize cell(room / columns, cardHeight() + cardGap);
    if (cell != gridSize()) {
        setGridSize(cell);
        executeDelayedItemsLayout();
        if (selectionModel()->hasSelection())
            scrollTo(currentIndex());
    }
    QListView::resizeEvent(event);
}

void CardGrid::keyPressEvent(QKeyEvent *event)
{
    if (currentIndex().isValid() && QList<int>{Qt::Key_Return, Qt::Key_Enter, Qt::Key_Space}.contains(event->key()))
        emit opened(currentIndex());
    else
        QListView::keyPressEvent(event);
}

} // namespace patchbay
