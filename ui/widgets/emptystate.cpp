#include "ui/widgets/emptystate.h"

#include "ui/theme/flatstyle.h"
#include "ui/theme/painting.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/layouts.h"

#include <QAction>
#include <QPainter>

namespace patchbay {
namespace {
constexpr int iconSize = 32;
}

EmptyState::EmptyState(const QString &name, QWidget *view)
    : m_view(view)
    , m_iconPlace(new QWidget)
    , m_heading(plainLabel({}, fonts::heading()))
    , m_sentence(paragraph(mutedLabel()))
    , m_button(pushButton(name + "Action", {}))
    , m_alternative(pushButton(name + "Alternative", {}))
    , m_message(widgetWith(column(
          {Stretch(), m_iconPlace, m_heading, m_sentence,
           row({Stretch(), m_button, m_alternative, Stretch()}, space::control, {0, space::tiny, 0, 0}), Stretch()},
          space::control, {space::page, space::control, space::page, space::control})))
{
    setObjectName(name);
    m_heading->setObjectName(name + "Heading");
    m_heading->setAlignment(Qt::AlignCenter);
    m_sentence->setAlignment(Qt::AlignCenter);
    m_sentence->setFont(fonts::body());
    m_iconPlace->setMaximumHeight(iconSize);
    m_iconPlace->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    static_cast<QBoxLayout *>(m_message->layout())->setStretchFactor(m_iconPlace, 100);
    m_message->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    setLayout(column({m_view, m_message}, 0));
    m_message->hide();
    connect(m_button, &QPushButton::clicked, this, [this] { std::function(m_content.action)(); });
    connect(m_alternative, &QPushButton::clicked, this, [this] { m_content.alternative->trigger(); });
}

void EmptyState::setContent(const std::optional<Content> &content)
{
    m_content = content.value_or(Content());
    m_heading->setText(m_content.heading);
    m_sentence->setText(m_content.sentence);
    m_button->setText(m_content.actionText);
    m_button->setVisible(!m_content.actionText.isEmpty());
    m_alternative->setText(m_content.alternative ? m_content.alternative->iconText() : QString());
    m_alternative->setVisible(m_content.alternative != nullptr);
    m_view->setVisible(!content);
    m_message->setVisible(content.has_value());
    update();
}

void EmptyState::makeActionPrimary()
{
    FlatStyle::makePrimary(m_button);
}

void EmptyState::paintEvent(QPaintEvent *)
{
    if (m_message->isHidden() || m_iconPlace->height() < iconSize)
        return;
    QPainter painter(this);
    const QRect icon((width() - iconSize) / 2, m_iconPlace->mapTo(this, QPoint()).y(), iconSize, iconSize);
    paintIcon(painter, icon, m_content.icon, Colors::of(palette()).outline);
}

} // namespace patchbay
