#pragma once

#include "core/api/host.h"

#include <QWidget>

class QPlainTextEdit;

namespace patchbay {

class SegmentedControl;

/// A request beside its response, each with Copy and Save. Where there is room for only one, a switch chooses it.
class ExchangeView : public QWidget
{
    Q_OBJECT

public:
    ExchangeView();

    /// With null, it asks the user to select one.
    void present(const TrafficEntry *entry);

signals:
    void saved(const patchbay::Status &outcome);

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    struct Side
    {
        QWidget *header = nullptr;
        QWidget *caption = nullptr;
        QWidget *buttons = nullptr;
        QPlainTextEdit *view = nullptr;
        QString message{}; ///< Without the notes that the view adds.
    };

    void setUp(Side &side, const QString &name, const QString &title, const QString &fileName);
    void arrange();

    Side m_request;
    Side m_response;
    SegmentedControl *m_switch;
    QWidget *m_divider;
    bool m_prefersResponse = false;
};

} // namespace patchbay
