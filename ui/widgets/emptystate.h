#pragma once

#include <QWidget>

class QLabel;
class QPushButton;

namespace patchbay {

/// Stands in for a view that has nothing to show: an icon, a heading, one sentence, and at most two actions.
class EmptyState : public QWidget
{
    Q_OBJECT

public:
    struct Content
    {
        QString icon;
        QString heading;
        QString sentence{};
        QString actionText{};
        std::function<void()> action{};
        QAction *alternative = nullptr;
    };

    /// Takes `view` as a child, and shows one or the other.
    EmptyState(const QString &name, QWidget *view);

    /// Without content, the view shows.
    void setContent(const std::optional<Content> &content);
    /// For a view whose action is the main one of its page.
    void makeActionPrimary();

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    QWidget *m_view;
    QWidget *m_iconPlace;
    QLabel *m_heading;
    QLabel *m_sentence;
    QPushButton *m_button;
    QPushButton *m_alternative;
    QWidget *m_message;
    Content m_content;
};

} // namespace patchbay
